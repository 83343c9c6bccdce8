// Splits source text into tokens.

#ifndef CONFORMANCE_LANGUAGE_LEXER_H_
#define CONFORMANCE_LANGUAGE_LEXER_H_

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/source.h"

namespace tracespec::language {

struct Token {
  enum class Kind : uint8_t {
    kName,
    kSymbol,  // A keyword, an operator or a bracket.
    kNumber,
    kString,  // A whole literal, or the text between an f-string's fields.
    // Between these two come kStrings, and fields in braces as plain tokens.
    kFormatStart,
    kFormatEnd,
    kNewline,
    kIndent,
    kDedent,
    kEnd,
  };

  Kind kind;
  int last_line;
  Position position;
  std::string_view text;  // Part of the source; for kString, the decoded text.
};

struct TokenList {
  std::vector<Token> tokens;  // The last is kEnd.
  std::deque<std::string> decoded_strings;
};

// Throws Refusal.
TokenList Tokenize(const Source& source);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_LEXER_H_
