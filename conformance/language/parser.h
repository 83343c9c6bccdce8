// Turns source text into a Program.

#ifndef CONFORMANCE_LANGUAGE_PARSER_H_
#define CONFORMANCE_LANGUAGE_PARSER_H_

#include <cstddef>
#include <string>
#include <string_view>

#include "conformance/language/ast.h"

namespace tracespec::language {

inline constexpr size_t kMaxSourceBytes = size_t{16} << 20;
// Brackets, blocks and prefix operators inside one another.
inline constexpr int kMaxNesting = 200;
// The depth of an expression, to which each link of `a + b + ...` adds one.
inline constexpr int kMaxExpressionDepth = 3000;

// `path` is only for messages. Throws Refusal for a syntax error, and for a
// construct that is outside the language. Needs no interpreter.
Rc<const ast::Program> Parse(std::string path, std::string_view contents);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_PARSER_H_
