// The str type.

#include <functional>
#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/format_spec.h"
#include "conformance/language/number_text.h"
#include "conformance/language/numbers.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "conformance/language/text.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

class CharacterIterator final : public Iterator {
 public:
  explicit CharacterIterator(const String& string)
      : string_(&string), rest_(string.text()) {}

  Value Next() override {
    if (rest_.empty()) return Value::Absent();
    const std::string_view character = PrefixOf(rest_, 1);
    rest_.remove_prefix(character.size());
    return MakeString(std::string(character));
  }

 private:
  Rc<const String> string_;
  std::string_view rest_;
};

std::string Select(const String& string, Slice::Positions positions) {
  const std::string& text = string.text();
  // Where each code point starts, unless they are all one byte.
  std::vector<size_t> starts;
  if (string.Length() != std::ssize(text)) {
    for (size_t offset = 0; offset < text.size(); DecodeUtf8(text, offset)) {
      starts.push_back(offset);
    }
  }
  std::string selected;
  for (int64_t i = 0; i < positions.count; ++i) {
    const int64_t index = positions.first + i * positions.step;
    const size_t start = starts.empty() ? index : starts[index];
    selected += PrefixOf(std::string_view(text).substr(start), 1);
  }
  return selected;
}

}  // namespace

Value MakeString(std::string text) { return MakeRc<String>(std::move(text)); }

String::String(std::string text)
    : text_(std::move(text)), length_(CountCodePoints(text_)) {
  CheckLength(std::ssize(text_));
}

const Class& String::type() const { return StrClass(); }

Value String::Subscript(const Value& index) const {
  if (const Slice* slice = index.As<Slice>()) {
    return MakeString(Select(*this, slice->Resolve(length_)));
  }
  const int64_t position = CheckIndex(ToIndex(index), length_, "string index");
  return MakeString(Select(*this, {position, 1, 1}));
}

Rc<Iterator> String::MakeIterator() const {
  return MakeRc<CharacterIterator>(*this);
}

bool String::HasItem(const Value& item) const {
  if (const String* part = item.As<String>()) {
    return text_.find(part->text_) != text_.npos;
  }
  throw TypeError(
      Format("'in <string>' requires string as left operand, not {}",
             TypeNameOf(item)));
}

int64_t String::AsInt() const {
  if (const std::optional<int64_t> number = ParseInt(text_, 10)) return *number;
  throw ValueError(
      Format("invalid literal for int() with base 10: {}", Repr()));
}

Value String::Binary(BinaryOp op, const Value& other, bool reflected) const {
  if (reflected) return Value::Absent();
  if (op == BinaryOp::kModulo) throw Unsupported("formatting a string with %");
  const String* string = other.As<String>();
  if (op != BinaryOp::kAdd || !string) return Value::Absent();
  return MakeString(text_ + string->text_);
}

Value String::Compare(CompareOp op, const Value& other) const {
  const String* string = other.As<String>();
  // UTF-8 keeps the order of code points.
  return string ? Satisfies(op, text_ <=> string->text_) : Value::Absent();
}

std::optional<int64_t> String::Hash() const {
  return static_cast<int64_t>(std::hash<std::string>()(text_));
}

std::string String::Repr() const { return Quote(text_); }

std::string String::FormatWith(std::string_view spec) const {
  return FormatText(text_, spec);
}

}  // namespace tracespec::language
