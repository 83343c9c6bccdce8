#include "conformance/language/expression_parser.h"

#include <algorithm>
#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "conformance/language/parser.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using ast::ExpressionPtr;
using Result = ast::Comprehension::Result;
using Test = ast::Comparison::Test;

struct InfixOperator {
  BinaryOp op;
  int precedence;
};

// ** binds more tightly than a sign, so ParseUnary takes it before ParseBinary.
constexpr InfixOperator kInfixOperators[] = {
    {BinaryOp::kOr, 1},       {BinaryOp::kXor, 2},
    {BinaryOp::kAnd, 3},      {BinaryOp::kAdd, 4},
    {BinaryOp::kSubtract, 4}, {BinaryOp::kMultiply, 5},
    {BinaryOp::kDivide, 5},   {BinaryOp::kFloorDivide, 5},
    {BinaryOp::kModulo, 5},   {BinaryOp::kMatMul, 5},
    {BinaryOp::kPower, 6},
};

const InfixOperator* FindInfix(const Token& token, std::string_view suffix) {
  if (token.kind != Token::Kind::kSymbol || !token.text.ends_with(suffix)) {
    return nullptr;
  }
  const auto symbol = token.text.substr(0, token.text.size() - suffix.size());
  for (const InfixOperator& infix : kInfixOperators) {
    if (SymbolOf(infix.op) == symbol) return &infix;
  }
  return nullptr;
}

}  // namespace

bool ExpressionParser::AtExpression() const {
  return tokens_.At(Token::Kind::kName) || tokens_.At(Token::Kind::kNumber) ||
         tokens_.At(Token::Kind::kString) ||
         tokens_.At(Token::Kind::kFormatStart) ||
         tokens_.AtOneOf("( [ { - + ~ * ... None True False not lambda");
}

std::optional<BinaryOp> ExpressionParser::AcceptAugmentedOperator() {
  const InfixOperator* infix = FindInfix(tokens_.Peek(), "=");
  if (!infix) return std::nullopt;
  tokens_.Take();
  return infix->op;
}

void ExpressionParser::CheckTarget(const ast::Expression& target) const {
  if (target.As<ast::Variable>() || target.As<ast::Attribute>() ||
      target.As<ast::Subscript>()) {
    return;
  }
  const auto* tuple = target.As<ast::TupleDisplay>();
  const auto* list = target.As<ast::ListDisplay>();
  if (!tuple && !list) tokens_.Fail(target.position, "cannot assign to this");
  int stars = 0;
  for (const ExpressionPtr& item : tuple ? tuple->items : list->items) {
    const auto* starred = item->As<ast::Starred>();
    if (starred && ++stars > 1) {
      tokens_.Fail(item->position, "multiple starred targets");
    }
    CheckTarget(starred ? *starred->value : *item);
  }
}

void ExpressionParser::AddLink() {
  if (++chain_depth_ <= kMaxExpressionDepth) return;
  tokens_.Refuse(tokens_.position(),
                 Format("an expression more than {} operations deep",
                        kMaxExpressionDepth));
}

ExpressionPtr ExpressionParser::ParseStarredOr(ItemParser parse_item) {
  if (!tokens_.At("*")) return (this->*parse_item)();
  auto starred = tokens_.MakeNode<ast::Starred>(tokens_.Take().position);
  starred->value = (this->*parse_item)();
  return starred;
}

ExpressionPtr ExpressionParser::ParseTupleOf(ItemParser parse_item) {
  const Position start = tokens_.position();
  const bool is_index = parse_item == &ExpressionParser::ParseIndex;
  ExpressionPtr first = ParseStarredOr(parse_item);
  if (!tokens_.At(",")) {
    if (!first->As<ast::Starred>()) return first;
    if (!is_index) tokens_.Fail(start, "a starred expression needs a comma");
  }
  auto tuple = tokens_.MakeNode<ast::TupleDisplay>(start);
  tuple->items.push_back(std::move(first));
  while (tokens_.Accept(",") &&
         (AtExpression() || (is_index && tokens_.At(":")))) {
    tuple->items.push_back(ParseStarredOr(parse_item));
  }
  return tuple;
}

ExpressionPtr ExpressionParser::ParseExpressionList() {
  return ParseTupleOf(&ExpressionParser::ParseExpression);
}

ExpressionPtr ExpressionParser::ParseLoopTarget() {
  ExpressionPtr target = ParseTupleOf(&ExpressionParser::ParsePostfix);
  CheckTarget(*target);
  return target;
}

ExpressionPtr ExpressionParser::ParseTarget() {
  ExpressionPtr target = ParsePostfix();
  CheckTarget(*target);
  return target;
}

std::unique_ptr<ast::Variable> ExpressionParser::ParseVariable() {
  auto variable = tokens_.MakeNode<ast::Variable>(tokens_.position());
  variable->name = tokens_.Mangle(tokens_.ExpectName());
  return variable;
}

ExpressionPtr ExpressionParser::ParseExpression() {
  const TokenStream::Nesting nesting(tokens_);
  if (tokens_.At("lambda")) return ParseLambda();
  const Position start = tokens_.position();
  ExpressionPtr value = ParseOr();
  if (!tokens_.Accept("if")) return value;
  auto conditional = tokens_.MakeNode<ast::Conditional>(start);
  conditional->if_true = std::move(value);
  conditional->condition = ParseOr();
  tokens_.Expect("else");
  conditional->if_false = ParseExpression();
  return conditional;
}

ExpressionPtr ExpressionParser::ParseLambda() {
  auto lambda = tokens_.MakeNode<ast::Lambda>(tokens_.Take().position);
  lambda->code.scope.name = "<lambda>";
  ParseParameters(lambda->code, ":");
  tokens_.Expect(":");
  auto body = tokens_.MakeNode<ast::Return>(tokens_.position());
  body->value = ParseExpression();
  body->last_line = tokens_.last_line();
  lambda->code.body.push_back(std::move(body));
  return lambda;
}

void ExpressionParser::ParseParameters(ast::Code& code,
                                       std::string_view closer) {
  std::vector<Parameter>& parameters = code.signature.parameters;
  const bool is_annotated = closer == ")";
  ParameterKind kind = ParameterKind::kPositionalOrKeyword;
  while (!tokens_.At(closer)) {
    const Position start = tokens_.position();
    const bool is_past_star = kind == ParameterKind::kKeywordOnly;
    if (tokens_.Accept("/")) {
      if (is_past_star || parameters.empty() || parameters[0].kind != kind) {
        tokens_.Fail(start, "'/' is out of place");
      }
      for (Parameter& parameter : parameters) {
        parameter.kind = ParameterKind::kPositionalOnly;
      }
    } else if (tokens_.Accept("**")) {
      ParseParameter(code, ParameterKind::kVarKeyword, is_annotated);
      tokens_.Accept(",");
      return;
    } else if (!is_past_star && tokens_.Accept("*")) {
      kind = ParameterKind::kKeywordOnly;
      if (!tokens_.At(",") || tokens_.Peek(1).kind != Token::Kind::kName) {
        ParseParameter(code, ParameterKind::kVarPositional, is_annotated);
      }
    } else {
      ParseParameter(code, kind, is_annotated);
    }
    if (!tokens_.Accept(",")) return;
  }
}

void ExpressionParser::ParseParameter(ast::Code& code, ParameterKind kind,
                                      bool is_annotated) {
  std::vector<Parameter>& parameters = code.signature.parameters;
  const Position start = tokens_.position();
  Parameter parameter = {tokens_.Mangle(tokens_.ExpectName()), kind};
  code.annotations.push_back(
      is_annotated && tokens_.Accept(":") ? ParseExpression() : nullptr);
  parameter.is_optional = kind != ParameterKind::kVarPositional &&
                          kind != ParameterKind::kVarKeyword &&
                          tokens_.Accept("=");
  code.defaults.push_back(parameter.is_optional ? ParseExpression() : nullptr);
  if (parameter.is_positional() && !parameter.is_optional &&
      !parameters.empty() && parameters.back().is_optional) {
    tokens_.Fail(start, "a parameter without a default follows one with");
  }
  if (code.signature.IndexOf(parameter.name) >= 0) {
    tokens_.Fail(start,
                 Format("duplicate parameter '{}'", parameter.name.text()));
  }
  parameters.push_back(std::move(parameter));
}

ExpressionPtr ExpressionParser::ParseLogical(bool is_and) {
  const std::string_view keyword = is_and ? "and" : "or";
  const auto parse_operand = [&] {
    return is_and ? ParseNot() : ParseLogical(/*is_and=*/true);
  };
  const Position start = tokens_.position();
  ExpressionPtr first = parse_operand();
  if (!tokens_.At(keyword)) return first;
  auto logical = tokens_.MakeNode<ast::Logical>(start);
  logical->is_and = is_and;
  logical->operands.push_back(std::move(first));
  while (tokens_.Accept(keyword)) logical->operands.push_back(parse_operand());
  return logical;
}

ExpressionPtr ExpressionParser::ParseNot() {
  if (!tokens_.At("not")) return ParseComparison();
  const TokenStream::Nesting nesting(tokens_);
  auto negation = tokens_.MakeNode<ast::Not>(tokens_.Take().position);
  negation->operand = ParseNot();
  return negation;
}

std::optional<ast::Comparison::Link>
ExpressionParser::AcceptComparisonOperator() {
  using enum CompareOp;
  for (const CompareOp op :
       {kEqual, kNotEqual, kLess, kLessEqual, kGreater, kGreaterEqual}) {
    if (tokens_.Accept(SymbolOf(op))) return {{Test::kCompare, op}};
  }
  if (tokens_.Accept("in")) return {{Test::kIn}};
  if (tokens_.Accept("is")) {
    return {{tokens_.Accept("not") ? Test::kIsNot : Test::kIs}};
  }
  if (!tokens_.Accept("not")) return std::nullopt;
  tokens_.Expect("in");
  return {{Test::kNotIn}};
}

ExpressionPtr ExpressionParser::ParseComparison() {
  const Position start = tokens_.position();
  ExpressionPtr first = ParseBinary(1);
  std::vector<ast::Comparison::Link> links;
  while (auto link = AcceptComparisonOperator()) {
    link->right = ParseBinary(1);
    links.push_back(std::move(*link));
  }
  if (links.empty()) return first;
  auto comparison = tokens_.MakeNode<ast::Comparison>(start);
  comparison->first = std::move(first);
  comparison->links = std::move(links);
  return comparison;
}

ExpressionPtr ExpressionParser::ParseBinary(int lowest_precedence) {
  const Position start = tokens_.position();
  const int depth_of_siblings = std::exchange(chain_depth_, 0);
  ExpressionPtr left = ParseUnary();
  while (const InfixOperator* infix = FindInfix(tokens_.Peek(), "")) {
    if (infix->precedence < lowest_precedence) break;
    tokens_.Take();
    auto binary = tokens_.MakeNode<ast::Binary>(start);
    binary->op = infix->op;
    binary->left = std::move(left);
    binary->right = ParseBinary(infix->precedence + 1);
    left = std::move(binary);
    AddLink();
  }
  chain_depth_ = std::max(chain_depth_, depth_of_siblings);
  return left;
}

ExpressionPtr ExpressionParser::ParseUnary() {
  const Position start = tokens_.position();
  if (tokens_.AtOneOf("- + ~")) {
    const TokenStream::Nesting nesting(tokens_);
    auto unary = tokens_.MakeNode<ast::Unary>(start);
    const std::string_view sign = tokens_.Take().text;
    unary->op = sign == "-"   ? UnaryOp::kNegative
                : sign == "+" ? UnaryOp::kPositive
                              : UnaryOp::kInvert;
    unary->operand = ParseUnary();
    return unary;
  }
  ExpressionPtr base = ParsePostfix();
  if (!tokens_.Accept("**")) return base;
  const TokenStream::Nesting nesting(tokens_);
  auto power = tokens_.MakeNode<ast::Binary>(start);
  power->op = BinaryOp::kPower;
  power->left = std::move(base);
  power->right = ParseUnary();
  return power;
}

ExpressionPtr ExpressionParser::ParsePostfix() {
  const int depth_of_siblings = std::exchange(chain_depth_, 0);
  ExpressionPtr value = ParseAtom();
  for (; tokens_.AtOneOf("( [ ."); AddLink()) {
    if (tokens_.Accept("(")) {
      value = ParseCall(std::move(value));
    } else if (tokens_.Accept("[")) {
      auto subscript = tokens_.MakeNode<ast::Subscript>(value->position);
      subscript->object = std::move(value);
      subscript->index = ParseTupleOf(&ExpressionParser::ParseIndex);
      tokens_.Expect("]");
      value = std::move(subscript);
    } else {
      tokens_.Take();
      auto attribute = tokens_.MakeNode<ast::Attribute>(tokens_.position());
      attribute->object = std::move(value);
      attribute->name = tokens_.Mangle(tokens_.ExpectName());
      value = std::move(attribute);
    }
  }
  chain_depth_ = std::max(chain_depth_, depth_of_siblings);
  return value;
}

ExpressionPtr ExpressionParser::ParseCall(ExpressionPtr callee) {
  auto call = tokens_.MakeNode<ast::Call>(callee->position);
  call->callee = std::move(callee);
  while (!tokens_.At(")")) {
    ParseArgument(*call);
    if (!tokens_.Accept(",")) break;
  }
  tokens_.Expect(")");
  return call;
}

void ExpressionParser::ParseArgument(ast::Call& call) {
  const Position start = tokens_.position();
  if (tokens_.Accept("**")) {
    call.keywords.push_back({std::nullopt, ParseExpression()});
    return;
  }
  if (tokens_.At(Token::Kind::kName) && tokens_.At("=", 1)) {
    const Name name = tokens_.ExpectName();
    for (const ast::Call::Keyword& earlier : call.keywords) {
      if (earlier.name == name) tokens_.Fail(start, "repeated keyword");
    }
    tokens_.Take();
    call.keywords.push_back({name, ParseExpression()});
    return;
  }
  for (const ast::Call::Keyword& earlier : call.keywords) {
    if (!earlier.name || !tokens_.At("*")) {
      tokens_.Fail(start, "a positional argument follows a keyword");
    }
  }
  ExpressionPtr value = ParseStarredOr(&ExpressionParser::ParseExpression);
  if (tokens_.At("for")) {
    value = ParseComprehension(start, Result::kGenerator, nullptr,
                               std::move(value));
    if (!call.positional.empty() || tokens_.At(",")) {
      tokens_.Fail(start, "this generator expression needs parentheses");
    }
  }
  call.positional.push_back(std::move(value));
}

ExpressionPtr ExpressionParser::ParseIndex() {
  const auto parse_part = [&] {
    return AtExpression() ? ParseExpression() : nullptr;
  };
  const Position position = tokens_.position();
  ExpressionPtr start = tokens_.At(":") ? nullptr : ParseExpression();
  if (!tokens_.Accept(":")) return start;
  auto slice = tokens_.MakeNode<ast::Slice>(position);
  slice->start = std::move(start);
  slice->stop = parse_part();
  if (tokens_.Accept(":")) slice->step = parse_part();
  return slice;
}

ExpressionPtr ExpressionParser::ParseAtom() {
  const Position start = tokens_.position();
  if (tokens_.At(Token::Kind::kName)) return ParseVariable();
  if (tokens_.At(Token::Kind::kNumber)) return ParseNumber();
  if (tokens_.At(Token::Kind::kString) ||
      tokens_.At(Token::Kind::kFormatStart)) {
    return ParseStrings();
  }
  if (tokens_.At("(")) return ParseSequence(")");
  if (tokens_.At("[")) return ParseSequence("]");
  if (tokens_.At("{")) return ParseDict();
  if (tokens_.Accept("None")) return MakeConstant(start, Value());
  if (tokens_.Accept("True")) return MakeConstant(start, true);
  if (tokens_.Accept("False")) return MakeConstant(start, false);
  if (tokens_.Accept("...")) return MakeConstant(start, Ellipsis());
  tokens_.FailExpecting("an expression");
}

// Anything in round or square brackets.
ExpressionPtr ExpressionParser::ParseSequence(std::string_view closer) {
  const bool is_list = closer == "]";
  const Position start = tokens_.Take().position;
  ast::Expressions items;
  while (!tokens_.At(closer)) {
    ExpressionPtr item = ParseStarredOr(&ExpressionParser::ParseExpression);
    if (items.empty() && tokens_.At("for")) {
      item = ParseComprehension(start,
                                is_list ? Result::kList : Result::kGenerator,
                                nullptr, std::move(item));
      tokens_.Expect(closer);
      return item;
    }
    if (items.empty() && !is_list && tokens_.Accept(closer)) {
      if (!item->As<ast::Starred>()) return item;
      tokens_.Fail(item->position, "a starred expression needs a comma");
    }
    items.push_back(std::move(item));
    if (!tokens_.Accept(",")) break;
  }
  tokens_.Expect(closer);
  if (is_list) {
    auto list = tokens_.MakeNode<ast::ListDisplay>(start);
    list->items = std::move(items);
    return list;
  }
  auto tuple = tokens_.MakeNode<ast::TupleDisplay>(start);
  tuple->items = std::move(items);
  return tuple;
}

ExpressionPtr ExpressionParser::ParseDict() {
  const Position start = tokens_.Take().position;
  auto dict = tokens_.MakeNode<ast::DictDisplay>(start);
  while (!tokens_.At("}")) {
    ExpressionPtr key;
    if (!tokens_.Accept("**")) {
      if (!tokens_.At("*")) key = ParseExpression();
      if (dict->items.empty() && tokens_.AtOneOf("* , } for")) {
        tokens_.Refuse(start, "a set");
      }
      tokens_.Expect(":");
    }
    ExpressionPtr value = ParseExpression();
    if (key && dict->items.empty() && tokens_.At("for")) {
      value = ParseComprehension(start, Result::kDict, std::move(key),
                                 std::move(value));
      tokens_.Expect("}");
      return value;
    }
    dict->items.push_back({std::move(key), std::move(value)});
    if (!tokens_.Accept(",")) break;
  }
  tokens_.Expect("}");
  return dict;
}

ExpressionPtr ExpressionParser::ParseComprehension(Position start,
                                                   Result result,
                                                   ExpressionPtr key,
                                                   ExpressionPtr element) {
  if (element->As<ast::Starred>()) {
    tokens_.Fail(element->position, "a comprehension cannot unpack");
  }
  auto comprehension = tokens_.MakeNode<ast::Comprehension>(start);
  comprehension->result = result;
  comprehension->key = std::move(key);
  comprehension->element = std::move(element);
  while (tokens_.Accept("for")) {
    ast::Comprehension::Clause& clause = comprehension->clauses.emplace_back();
    clause.target = ParseLoopTarget();
    tokens_.Expect("in");
    clause.iterable = ParseOr();
    while (tokens_.Accept("if")) clause.conditions.push_back(ParseOr());
  }
  return comprehension;
}

}  // namespace tracespec::language
