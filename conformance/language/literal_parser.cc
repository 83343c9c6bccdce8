// The part of ExpressionParser that reads numbers and strings.

#include <cstddef>
#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/expression_parser.h"
#include "conformance/language/number_text.h"
#include "reference/core/error.h"

namespace tracespec::language {
namespace {

Value NumberFrom(std::string_view text) {
  const auto has_any = [&](std::string_view letters) {
    return text.find_first_of(letters) != text.npos;
  };
  if (has_any("xXoObB") || !has_any(".eEjJ")) {
    const std::optional<int64_t> integer = ParseInt(text, /*base=*/0);
    return integer ? Value(*integer) : Value::Absent();
  }
  const bool is_imaginary = has_any("jJ");
  const std::optional<double> real =
      ParseFloat(text.substr(0, text.size() - (is_imaginary ? 1 : 0)));
  if (!real) return Value::Absent();
  return is_imaginary ? MakeComplex({0.0, *real}) : Value(*real);
}

// The last part, or a new one if that already has its value.
ast::Formatted::Part& OpenPart(ast::Formatted& formatted) {
  if (formatted.parts.empty() || formatted.parts.back().value) {
    formatted.parts.emplace_back();
  }
  return formatted.parts.back();
}

}  // namespace

ast::ExpressionPtr ExpressionParser::MakeConstant(Position start, Value value) {
  auto constant = tokens_.MakeNode<ast::Constant>(start);
  constant->value = std::move(value);
  return constant;
}

ast::ExpressionPtr ExpressionParser::ParseNumber() {
  const Token& token = tokens_.Take();
  Value number;
  try {
    number = NumberFrom(token.text);
  } catch (const Unsupported&) {
    tokens_.Refuse(token.position, "an integer beyond 64 bits");
  }
  if (number.is_absent()) tokens_.Fail(token.position, "invalid number");
  return MakeConstant(token.position, std::move(number));
}

// Literals that stand side by side are one string.
ast::ExpressionPtr ExpressionParser::ParseStrings() {
  auto formatted = tokens_.MakeNode<ast::Formatted>(tokens_.position());
  bool is_plain = true;
  while (true) {
    if (tokens_.At(Token::Kind::kString)) {
      OpenPart(*formatted).text += tokens_.Take().text;
    } else if (tokens_.Accept(Token::Kind::kFormatStart)) {
      is_plain = false;
      ParseFormattedParts(*formatted);
      tokens_.Take();
    } else if (is_plain) {
      return MakeConstant(formatted->position,
                          MakeString(std::move(formatted->parts[0].text)));
    } else {
      return formatted;
    }
  }
}

void ExpressionParser::ParseFormattedParts(ast::Formatted& formatted) {
  while (true) {
    OpenPart(formatted).text += tokens_.Take().text;
    if (!tokens_.At("{")) return;
    ParseField(formatted);
  }
}

void ExpressionParser::ParseField(ast::Formatted& formatted) {
  const char* const source_start = tokens_.Take().text.data() + 1;
  ast::Formatted::Part& part = OpenPart(formatted);
  part.value = ParseExpressionList();
  if (tokens_.Accept("=")) {
    if (!tokens_.AtOneOf("! : }")) tokens_.FailExpecting("'}'");
    const ptrdiff_t length = tokens_.Peek().text.data() - source_start;
    part.text.append(source_start, length);
    if (tokens_.At("}")) part.conversion = 'r';
  }
  if (tokens_.Accept("!")) {
    const Position position = tokens_.position();
    const std::string_view conversion = tokens_.ExpectName();
    if (conversion == "a") tokens_.Refuse(position, "the conversion !a");
    if (conversion != "r" && conversion != "s") {
      tokens_.Fail(position, "expected 'r' or 's'");
    }
    part.conversion = conversion[0];
  }
  if (tokens_.Accept(":")) {
    auto spec = tokens_.MakeNode<ast::Formatted>(tokens_.position());
    ParseFormattedParts(*spec);
    part.spec = std::move(spec);
  }
  tokens_.Expect("}");
}

}  // namespace tracespec::language
