// UTF-8, and the few facts about Unicode that the language needs.

#ifndef CONFORMANCE_LANGUAGE_TEXT_H_
#define CONFORMANCE_LANGUAGE_TEXT_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tracespec::language {

inline constexpr char32_t kInvalidCodePoint = 0xffffffff;

// Reads the code point at `offset` and moves past it. A malformed sequence
// gives kInvalidCodePoint and moves one byte.
char32_t DecodeUtf8(std::string_view text, size_t& offset);
void AppendUtf8(char32_t code_point, std::string& text);
bool IsScalarValue(char32_t code_point);

int64_t CountCodePoints(std::string_view text);
// The first `count` code points.
std::string_view PrefixOf(std::string_view text, int64_t count);

// Python normalises names (NFKC). These letters are those of the common scripts
// that it leaves alone, so a name made of them means what it looks like.
bool IsNameLetter(char32_t code_point);

// A string literal for `text`, as repr writes it.
std::string Quote(std::string_view text);

inline bool IsDigit(char c) { return c >= '0' && c <= '9'; }
// Whether `word` is one of `words`, which have spaces between them.
bool IsOneOf(std::string_view word, std::string_view words);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_TEXT_H_
