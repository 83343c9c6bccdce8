#include "conformance/runner/grading/names.h"

#include <algorithm>
#include <cctype>
#include <optional>

#include "conformance/runner/support/value_tree.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

using Sizes = std::vector<std::string>;

struct TypeName {
  const ElementType* dtype;  // Null for a bare shape.
  Sizes sizes;
};

bool IsWordCharacter(unsigned char c) { return std::isalnum(c) || c == '_'; }

// Reads "(3, 2)", "[3,2]", "(3,)" or "[]" at the start of `text`.
std::optional<Sizes> ReadSizes(std::string_view text, size_t& length) {
  if (!text.starts_with('(') && !text.starts_with('[')) return std::nullopt;
  const size_t end = text.find_first_not_of("0123456789, ", 1);
  if (end == std::string_view::npos ||
      text[end] != (text.front() == '(' ? ')' : ']')) {
    return std::nullopt;
  }
  length = end + 1;
  Sizes sizes;
  for (size_t i = 1; i < end; ++i) {
    if (!std::isdigit(text[i])) continue;
    if (!std::isdigit(text[i - 1])) sizes.emplace_back();
    sizes.back() += text[i];
  }
  return sizes;
}

std::optional<TypeName> ParseTypeName(std::string_view name) {
  const size_t open = std::min(name.find_first_of("(["), name.size());
  const ElementType* dtype = FindElementType(name.substr(0, open));
  if (!dtype && open > 0) return std::nullopt;
  size_t length = 0;
  std::optional<Sizes> sizes = ReadSizes(name.substr(open), length);
  if (!sizes || open + length != name.size()) return std::nullopt;
  return TypeName{dtype, *std::move(sizes)};
}

bool MentionsShape(std::string_view message, const Sizes& sizes) {
  for (size_t i = 0; i < message.size(); ++i) {
    // In "f()" the brackets are a call.
    if (message[i] == '(' && i > 0 && IsWordCharacter(message[i - 1]) &&
        sizes.empty()) {
      continue;
    }
    size_t length = 0;
    if (ReadSizes(message.substr(i), length) == sizes) return true;
  }
  const auto same = [](const std::string& size) { return size; };
  return sizes.size() > 1 && (ContainsWord(message, Join(sizes, same, "x")) ||
                              ContainsWord(message, Join(sizes, same, " x ")));
}

// As "float32" or as "f32".
bool MentionsDtype(std::string_view message, const ElementType& dtype) {
  if (ContainsWord(message, dtype.name)) return true;
  const size_t digits = dtype.name.find_first_of("0123456789");
  if (digits == std::string_view::npos) return false;
  const size_t letters = dtype.name == "bfloat16" ? 2 : 1;
  return ContainsWord(message, Format("{}{}", dtype.name.substr(0, letters),
                                      dtype.name.substr(digits)));
}

bool Mentions(std::string_view message, const std::string& name,
              const std::vector<std::string>& names) {
  if (ContainsWord(message, name)) return true;
  if (const ElementType* dtype = FindElementType(name)) {
    return MentionsDtype(message, *dtype);
  }
  const std::optional<TypeName> type = ParseTypeName(name);
  if (!type || !MentionsShape(message, type->sizes)) return false;
  const bool needs_dtype =
      type->dtype && std::ranges::any_of(names, [&](const std::string& other) {
        const std::optional<TypeName> rival = ParseTypeName(other);
        return rival && rival->dtype && rival->sizes == type->sizes &&
               rival->dtype != type->dtype;
      });
  return !needs_dtype || MentionsDtype(message, *type->dtype);
}

}  // namespace

bool ContainsWord(std::string_view text, std::string_view word) {
  const auto splits_word = [&](size_t i) {
    return i > 0 && i < text.size() && IsWordCharacter(text[i - 1]) &&
           IsWordCharacter(text[i]);
  };
  for (size_t i = text.find(word); i != std::string_view::npos;
       i = text.find(word, i + 1)) {
    if (!splits_word(i) && !splits_word(i + word.size())) return true;
  }
  return false;
}

std::vector<std::string> MissingNames(std::string_view message,
                                      const std::vector<std::string>& names) {
  std::vector<std::string> missing;
  for (const std::string& name : names) {
    if (!Mentions(message, name, names)) missing.push_back(name);
  }
  return missing;
}

}  // namespace tracespec::runner
