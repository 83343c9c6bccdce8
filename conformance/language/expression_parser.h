// Parses expressions, by recursive descent.

#ifndef CONFORMANCE_LANGUAGE_EXPRESSION_PARSER_H_
#define CONFORMANCE_LANGUAGE_EXPRESSION_PARSER_H_

#include <memory>
#include <optional>
#include <string_view>

#include "conformance/language/ast.h"
#include "conformance/language/token_stream.h"

namespace tracespec::language {

class ExpressionParser {
 public:
  explicit ExpressionParser(TokenStream& tokens) : tokens_(tokens) {}

  ast::ExpressionPtr ParseExpression();
  // One expression, or a tuple without brackets.
  ast::ExpressionPtr ParseExpressionList();
  // What comes between `for` and `in`.
  ast::ExpressionPtr ParseLoopTarget();
  ast::ExpressionPtr ParseTarget();
  std::unique_ptr<ast::Variable> ParseVariable();
  // Stops before `closer`. Only a `def`, which ends in ")", has annotations.
  void ParseParameters(ast::Code& code, std::string_view closer);

  bool AtExpression() const;
  // The operator of the `+=` or the like that comes next, if one does.
  std::optional<BinaryOp> AcceptAugmentedOperator();
  // Fails unless one can assign to `target`.
  void CheckTarget(const ast::Expression& target) const;

 private:
  using ItemParser = ast::ExpressionPtr (ExpressionParser::*)();

  ast::ExpressionPtr ParseTupleOf(ItemParser parse_item);
  ast::ExpressionPtr ParseStarredOr(ItemParser parse_item);
  ast::ExpressionPtr ParseLambda();
  void ParseParameter(ast::Code& code, ParameterKind kind, bool is_annotated);
  ast::ExpressionPtr ParseOr() { return ParseLogical(/*is_and=*/false); }
  ast::ExpressionPtr ParseLogical(bool is_and);
  ast::ExpressionPtr ParseNot();
  ast::ExpressionPtr ParseComparison();
  std::optional<ast::Comparison::Link> AcceptComparisonOperator();
  ast::ExpressionPtr ParseBinary(int lowest_precedence);
  ast::ExpressionPtr ParseUnary();
  ast::ExpressionPtr ParsePostfix();
  ast::ExpressionPtr ParseCall(ast::ExpressionPtr callee);
  void ParseArgument(ast::Call& call);
  ast::ExpressionPtr ParseIndex();
  ast::ExpressionPtr ParseAtom();
  ast::ExpressionPtr ParseSequence(std::string_view closer);
  ast::ExpressionPtr ParseDict();
  ast::ExpressionPtr ParseComprehension(Position start,
                                        ast::Comprehension::Result result,
                                        ast::ExpressionPtr key,
                                        ast::ExpressionPtr element);
  // In literal_parser.cc.
  ast::ExpressionPtr MakeConstant(Position start, Value value);
  ast::ExpressionPtr ParseNumber();
  ast::ExpressionPtr ParseStrings();
  void ParseFormattedParts(ast::Formatted& formatted);
  void ParseField(ast::Formatted& formatted);

  void AddLink();

  TokenStream& tokens_;
  // The longest run of binary and postfix operators in the operand being
  // parsed. A loop builds such a run, but everything later recurses on it.
  int chain_depth_ = 0;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_EXPRESSION_PARSER_H_
