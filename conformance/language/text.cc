#include "conformance/language/text.h"

#include <span>

#include "reference/core/format.h"

namespace tracespec::language {
namespace {

struct CodePoints {
  char32_t first;
  char32_t last;
};

constexpr CodePoints kNameLetters[] = {
    {'A', 'Z'},       {'_', '_'},       {'a', 'z'},       {0xc0, 0xd6},
    {0xd8, 0xf6},     {0xf8, 0x131},    {0x134, 0x13e},   {0x141, 0x148},
    {0x14a, 0x17e},   {0x180, 0x1c3},   {0x1cd, 0x1f0},   {0x1f4, 0x2af},
    {0x386, 0x386},   {0x388, 0x38a},   {0x38c, 0x38c},   {0x38e, 0x3a1},
    {0x3a3, 0x3ce},   {0x400, 0x481},   {0x48a, 0x52f},   {0x5d0, 0x5ea},
    {0x620, 0x64a},   {0x1e00, 0x1e99}, {0x1e9c, 0x1eff}, {0x3041, 0x3096},
    {0x30a1, 0x30fa}, {0x30fc, 0x30fe}, {0x4e00, 0x9fff}, {0xac00, 0xd7a3},
};

// Controls, separators, format characters and private use.
constexpr CodePoints kUnprintable[] = {
    {0, 0x1f},        {0x7f, 0xa0},     {0xad, 0xad},     {0x600, 0x605},
    {0x61c, 0x61c},   {0x1680, 0x1680}, {0x180e, 0x180e}, {0x2000, 0x200f},
    {0x2028, 0x202f}, {0x205f, 0x206f}, {0x3000, 0x3000}, {0xe000, 0xf8ff},
    {0xfeff, 0xfeff}, {0xfff0, 0xfffb}, {0xfffe, 0xffff}, {0xe01f0, 0x10ffff},
};

bool IsIn(std::span<const CodePoints> ranges, char32_t code_point) {
  for (const auto& [first, last] : ranges) {
    if (code_point >= first && code_point <= last) return true;
  }
  return false;
}

bool IsContinuation(char byte) { return (byte & 0xc0) == 0x80; }

std::string Escape(uint32_t code_point) {
  if (code_point == '\n') return "\\n";
  if (code_point == '\r') return "\\r";
  if (code_point == '\t') return "\\t";
  if (code_point <= 0xff) return Format("\\x{:02x}", code_point);
  if (code_point <= 0xffff) return Format("\\u{:04x}", code_point);
  return Format("\\U{:08x}", code_point);
}

}  // namespace

bool IsScalarValue(char32_t code_point) {
  return code_point < 0xd800 || (code_point > 0xdfff && code_point <= 0x10ffff);
}

char32_t DecodeUtf8(std::string_view text, size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  if (lead < 0x80) return lead;
  if (lead < 0xc0 || lead >= 0xf8) return kInvalidCodePoint;
  const size_t trailing = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  if (offset + trailing > text.size()) return kInvalidCodePoint;
  char32_t code_point = lead & (0x3f >> trailing);
  for (const char byte : text.substr(offset, trailing)) {
    if (!IsContinuation(byte)) return kInvalidCodePoint;
    code_point = code_point << 6 | (byte & 0x3f);
  }
  constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
  if (code_point < kSmallest[trailing] || !IsScalarValue(code_point)) {
    return kInvalidCodePoint;
  }
  offset += trailing;
  return code_point;
}

void AppendUtf8(char32_t code_point, std::string& text) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  const int trailing = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80 >> trailing | code_point >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | (code_point >> 6 * i & 0x3f));
  }
}

int64_t CountCodePoints(std::string_view text) {
  int64_t count = 0;
  for (const char byte : text) count += IsContinuation(byte) ? 0 : 1;
  return count;
}

std::string_view PrefixOf(std::string_view text, int64_t count) {
  size_t end = 0;
  for (; count > 0 && end < text.size(); --count) DecodeUtf8(text, end);
  return text.substr(0, end);
}

bool IsNameLetter(char32_t code_point) {
  return IsIn(kNameLetters, code_point);
}

std::string Quote(std::string_view text) {
  const bool has_only_single_quotes =
      text.find('\'') != text.npos && text.find('"') == text.npos;
  const char quote = has_only_single_quotes ? '"' : '\'';
  std::string quoted(1, quote);
  for (size_t offset = 0; offset < text.size();) {
    const size_t start = offset;
    const char32_t code_point = DecodeUtf8(text, offset);
    if (IsIn(kUnprintable, code_point)) {
      quoted += Escape(code_point);
      continue;
    }
    if (text[start] == quote || text[start] == '\\') quoted += '\\';
    quoted += text.substr(start, offset - start);
  }
  return quoted + quote;
}

bool IsOneOf(std::string_view word, std::string_view words) {
  for (size_t at = words.find(word); at != words.npos;
       at = words.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') &&
        (end == words.size() || words[end] == ' ')) {
      return !word.empty();
    }
  }
  return false;
}

}  // namespace tracespec::language
