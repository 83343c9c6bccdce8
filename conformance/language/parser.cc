#include "conformance/language/parser.h"

#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/expression_parser.h"
#include "conformance/language/refusal.h"
#include "conformance/language/resolver.h"
#include "conformance/language/token_stream.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using ast::ExpressionPtr;
using StatementPtr = std::unique_ptr<ast::Statement>;

class StatementParser {
 public:
  explicit StatementParser(const Source& source) : tokens_(source) {}

  ast::Block ParseFile() {
    ast::Block block;
    while (!tokens_.At(Token::Kind::kEnd)) ParseLine(block);
    return block;
  }

 private:
  // What the statement being parsed lies in.
  struct Context {
    bool in_function = false;
    bool in_loop = false;
  };

  // Takes the keyword that starts the statement.
  template <typename T>
  std::unique_ptr<T> Begin() {
    return tokens_.MakeNode<T>(tokens_.Take().position);
  }

  void Append(StatementPtr statement, ast::Block& block) {
    statement->last_line = tokens_.last_line();
    block.push_back(std::move(statement));
  }

  void ParseLine(ast::Block& block) {
    if (StatementPtr compound = ParseCompound()) {
      return Append(std::move(compound), block);
    }
    ParseSimpleStatements(block);
  }

  void ParseSimpleStatements(ast::Block& block) {
    do {
      Append(ParseSimple(), block);
    } while (tokens_.Accept(";") && !tokens_.At(Token::Kind::kNewline));
    if (!tokens_.Accept(Token::Kind::kNewline)) {
      tokens_.FailExpecting("the end of the line");
    }
  }

  ast::Block ParseBlock() {
    const TokenStream::Nesting nesting(tokens_);
    ast::Block block;
    tokens_.Expect(":");
    if (!tokens_.Accept(Token::Kind::kNewline)) {
      ParseSimpleStatements(block);
      return block;
    }
    if (!tokens_.Accept(Token::Kind::kIndent)) {
      tokens_.Fail(tokens_.position(), "expected an indented block");
    }
    while (!tokens_.Accept(Token::Kind::kDedent)) ParseLine(block);
    return block;
  }

  ast::Block ParseBlockIn(Context context) {
    const Context outer = std::exchange(context_, context);
    ast::Block block = ParseBlock();
    context_ = outer;
    return block;
  }

  ast::Block ParseLoopBody() {
    return ParseBlockIn({.in_function = context_.in_function, .in_loop = true});
  }

  ast::Block ParseElse() {
    return tokens_.Accept("else") ? ParseBlock() : ast::Block();
  }

  // Null if a simple statement comes next.
  StatementPtr ParseCompound() {
    if (tokens_.At("if")) return ParseIf();
    if (tokens_.At("for")) return ParseFor();
    if (tokens_.At("while")) return ParseWhile();
    if (tokens_.At("try")) return ParseTry();
    if (tokens_.At("with")) return ParseWith();
    if (tokens_.AtOneOf("@ def class")) return ParseDefinition();
    RefuseSoftKeywords();
    return nullptr;
  }

  // `match` and `type` are also ordinary names.
  void RefuseSoftKeywords() const {
    if (!tokens_.At(Token::Kind::kName)) return;
    const Token& first = tokens_.Peek();
    if (first.text == "type" && tokens_.Peek(1).kind == Token::Kind::kName) {
      tokens_.Refuse(first.position, "the 'type' statement");
    }
    if (first.text != "match") return;
    size_t end = 1;
    while (tokens_.Peek(end).kind != Token::Kind::kNewline) ++end;
    if (tokens_.At(":", end - 1)) tokens_.Refuse(first.position, "'match'");
  }

  StatementPtr ParseIf() {
    auto statement = Begin<ast::If>();
    do {
      ExpressionPtr condition = expressions_.ParseExpression();
      statement->branches.push_back({std::move(condition), ParseBlock()});
    } while (tokens_.Accept("elif"));
    statement->otherwise = ParseElse();
    return statement;
  }

  StatementPtr ParseFor() {
    auto loop = Begin<ast::For>();
    loop->target = expressions_.ParseLoopTarget();
    tokens_.Expect("in");
    loop->iterable = expressions_.ParseExpressionList();
    loop->body = ParseLoopBody();
    loop->otherwise = ParseElse();
    return loop;
  }

  StatementPtr ParseWhile() {
    auto loop = Begin<ast::While>();
    loop->condition = expressions_.ParseExpression();
    loop->body = ParseLoopBody();
    loop->otherwise = ParseElse();
    return loop;
  }

  StatementPtr ParseTry() {
    auto statement = Begin<ast::Try>();
    statement->body = ParseBlock();
    do {
      const Position start = tokens_.position();
      tokens_.Expect("except");
      if (tokens_.At("*")) tokens_.Refuse(start, "'except*'");
      if (!statement->handlers.empty() && !statement->handlers.back().classes) {
        tokens_.Fail(start, "a bare 'except' must come last");
      }
      ast::Try::Handler& handler = statement->handlers.emplace_back();
      if (!tokens_.At(":")) handler.classes = expressions_.ParseExpression();
      if (tokens_.Accept("as")) handler.target = expressions_.ParseVariable();
      handler.body = ParseBlock();
    } while (tokens_.At("except"));
    statement->otherwise = ParseElse();
    return statement;
  }

  // Whether the items of a `with` are all in one pair of parentheses.
  bool AtParenthesizedItems() const {
    if (!tokens_.At("(") || tokens_.At(")", 1)) return false;
    size_t ahead = 1;
    for (int depth = 1; depth > 0; ++ahead) {
      if (tokens_.At("(", ahead)) ++depth;
      if (tokens_.At(")", ahead)) --depth;
    }
    return tokens_.At(":", ahead);
  }

  StatementPtr ParseWith() {
    auto statement = Begin<ast::With>();
    const bool is_parenthesized = AtParenthesizedItems() && tokens_.Accept("(");
    do {
      if (statement->items.size() == kMaxNesting) {
        tokens_.Refuse(tokens_.position(),
                       Format("nesting more than {} deep", kMaxNesting));
      }
      ast::With::Item& item = statement->items.emplace_back();
      item.manager = expressions_.ParseExpression();
      if (tokens_.Accept("as")) item.target = expressions_.ParseTarget();
    } while (tokens_.Accept(",") && !tokens_.At(")"));
    if (is_parenthesized) tokens_.Expect(")");
    statement->body = ParseBlock();
    return statement;
  }

  StatementPtr ParseDefinition() {
    const Position start = tokens_.position();
    ast::Expressions decorators;
    while (tokens_.Accept("@")) {
      decorators.push_back(expressions_.ParseExpression());
      if (!tokens_.Accept(Token::Kind::kNewline)) {
        tokens_.FailExpecting("the end of the line");
      }
    }
    if (!tokens_.AtOneOf("def class")) tokens_.FailExpecting("a definition");
    if (tokens_.At("[", 2)) {
      tokens_.Refuse(tokens_.Peek(2).position, "a type parameter list");
    }
    return tokens_.Take().text == "def"
               ? ParseFunction(start, std::move(decorators))
               : ParseClass(start, std::move(decorators));
  }

  StatementPtr ParseFunction(Position start, ast::Expressions decorators) {
    auto function = tokens_.MakeNode<ast::FunctionDef>(start);
    ast::Code& code = function->code;
    function->decorators = std::move(decorators);
    code.scope.name = tokens_.Peek().text;
    function->target = expressions_.ParseVariable();
    tokens_.Expect("(");
    expressions_.ParseParameters(code, ")");
    tokens_.Expect(")");
    if (tokens_.Accept("->")) {
      code.return_annotation = expressions_.ParseExpression();
    }
    code.body = ParseBlockIn({.in_function = true});
    return function;
  }

  StatementPtr ParseClass(Position start, ast::Expressions decorators) {
    auto definition = tokens_.MakeNode<ast::ClassDef>(start);
    definition->decorators = std::move(decorators);
    const std::string_view name = tokens_.Peek().text;
    definition->scope.name = name;
    definition->target = expressions_.ParseVariable();
    if (tokens_.Accept("(")) definition->base = ParseBase();
    const std::string_view outer = tokens_.SetEnclosingClass(name);
    definition->body = ParseBlockIn({});
    tokens_.SetEnclosingClass(outer);
    return definition;
  }

  ExpressionPtr ParseBase() {
    ExpressionPtr base;
    while (!tokens_.At(")")) {
      if (tokens_.At("=", 1) || tokens_.At("**")) {
        tokens_.Refuse(tokens_.position(), "a metaclass or a class keyword");
      }
      if (base || tokens_.At("*")) {
        tokens_.Refuse(tokens_.position(), "multiple inheritance");
      }
      base = expressions_.ParseExpression();
      if (!tokens_.Accept(",")) break;
    }
    tokens_.Expect(")");
    return base;
  }

  StatementPtr ParseSimple() {
    if (tokens_.At("pass")) return Begin<ast::Pass>();
    if (tokens_.AtOneOf("break continue")) return ParseJump();
    if (tokens_.At("return")) return ParseReturn();
    if (tokens_.At("raise")) return ParseRaise();
    if (tokens_.At("assert")) return ParseAssert();
    if (tokens_.At("import")) return ParseImport();
    if (tokens_.At("from")) return ParseFromImport();
    if (tokens_.AtOneOf("global nonlocal")) return ParseScopeDeclaration();
    return ParseAssignmentOrExpression();
  }

  StatementPtr ParseJump() {
    if (!context_.in_loop) {
      tokens_.Fail(tokens_.position(),
                   Format("'{}' outside a loop", tokens_.Peek().text));
    }
    if (tokens_.At("break")) return Begin<ast::Break>();
    return Begin<ast::Continue>();
  }

  StatementPtr ParseReturn() {
    if (!context_.in_function) {
      tokens_.Fail(tokens_.position(), "'return' outside a function");
    }
    auto statement = Begin<ast::Return>();
    if (expressions_.AtExpression()) {
      statement->value = expressions_.ParseExpressionList();
    }
    return statement;
  }

  StatementPtr ParseRaise() {
    auto statement = Begin<ast::Raise>();
    if (!expressions_.AtExpression()) return statement;
    statement->exception = expressions_.ParseExpression();
    if (tokens_.Accept("from")) {
      statement->cause = expressions_.ParseExpression();
    }
    return statement;
  }

  StatementPtr ParseAssert() {
    auto statement = Begin<ast::Assert>();
    statement->condition = expressions_.ParseExpression();
    if (tokens_.Accept(",")) {
      statement->message = expressions_.ParseExpression();
    }
    return statement;
  }

  std::string ParseDottedName() {
    std::string name(tokens_.ExpectName());
    while (tokens_.Accept(".")) name += Format(".{}", tokens_.ExpectName());
    return name;
  }

  // The name after `as`, or else `imported`. Errors point at the latter.
  std::unique_ptr<ast::Variable> ParseAlias(const Token& imported) {
    auto variable = tokens_.MakeNode<ast::Variable>(imported.position);
    variable->name = tokens_.Mangle(tokens_.Accept("as") ? tokens_.ExpectName()
                                                         : imported.text);
    return variable;
  }

  StatementPtr ParseImport() {
    auto statement = Begin<ast::Import>();
    do {
      const Token& root = tokens_.Peek();
      ast::Import::Item& item = statement->items.emplace_back();
      item.module = ParseDottedName();
      item.binds_root = !tokens_.At("as");
      item.target = ParseAlias(root);
    } while (tokens_.Accept(","));
    return statement;
  }

  StatementPtr ParseFromImport() {
    auto statement = Begin<ast::Import>();
    if (tokens_.AtOneOf(". ...")) {
      tokens_.Refuse(tokens_.position(), "a relative import");
    }
    const std::string module = ParseDottedName();
    tokens_.Expect("import");
    if (tokens_.At("*")) tokens_.Refuse(tokens_.position(), "'import *'");
    const bool is_parenthesized = tokens_.Accept("(");
    do {
      const Token& imported = tokens_.Peek();
      ast::Import::Item& item = statement->items.emplace_back();
      item.module = module;
      item.attribute = tokens_.ExpectName();
      item.target = ParseAlias(imported);
    } while (tokens_.Accept(",") && !tokens_.At(")"));
    if (is_parenthesized) tokens_.Expect(")");
    return statement;
  }

  StatementPtr ParseScopeDeclaration() {
    const bool is_global = tokens_.At("global");
    auto declaration = Begin<ast::ScopeDeclaration>();
    declaration->is_global = is_global;
    do {
      declaration->names.push_back(tokens_.Mangle(tokens_.ExpectName()));
    } while (tokens_.Accept(","));
    return declaration;
  }

  ExpressionPtr CheckSingleTarget(ExpressionPtr target) const {
    if (target->As<ast::TupleDisplay>() || target->As<ast::ListDisplay>()) {
      tokens_.Fail(target->position, "only a single target is allowed here");
    }
    expressions_.CheckTarget(*target);
    return target;
  }

  StatementPtr ParseAssignmentOrExpression() {
    const Position start = tokens_.position();
    ExpressionPtr first = expressions_.ParseExpressionList();
    if (const auto op = expressions_.AcceptAugmentedOperator()) {
      auto statement = tokens_.MakeNode<ast::AugmentedAssign>(start);
      statement->target = CheckSingleTarget(std::move(first));
      statement->op = *op;
      statement->value = expressions_.ParseExpressionList();
      return statement;
    }
    if (tokens_.Accept(":")) {
      auto statement = tokens_.MakeNode<ast::AnnotatedAssign>(start);
      statement->target = CheckSingleTarget(std::move(first));
      statement->annotation = expressions_.ParseExpression();
      if (context_.in_function) statement->annotation = nullptr;
      if (tokens_.Accept("=")) {
        statement->value = expressions_.ParseExpressionList();
      }
      return statement;
    }
    if (!tokens_.At("=")) {
      auto statement = tokens_.MakeNode<ast::ExpressionStatement>(start);
      statement->value = std::move(first);
      return statement;
    }
    auto statement = tokens_.MakeNode<ast::Assign>(start);
    statement->value = std::move(first);
    while (tokens_.Accept("=")) {
      expressions_.CheckTarget(*statement->value);
      statement->targets.push_back(std::move(statement->value));
      statement->value = expressions_.ParseExpressionList();
    }
    return statement;
  }

  TokenStream tokens_;
  ExpressionParser expressions_{tokens_};
  Context context_;
};

}  // namespace

Value ast::DocstringOf(const Block& body) {
  const auto* first =
      body.empty() ? nullptr : body[0]->As<ExpressionStatement>();
  const auto* constant = first ? first->value->As<Constant>() : nullptr;
  return constant && constant->value.As<String>() ? constant->value : Value();
}

Rc<const ast::Program> Parse(std::string path, std::string_view contents) {
  if (contents.size() > kMaxSourceBytes) {
    throw Refusal(Source(std::move(path), contents.substr(0, 80)), {},
                  Format("a file of more than {} bytes is not supported",
                         kMaxSourceBytes));
  }
  auto program = MakeRc<ast::Program>(Source(std::move(path), contents));
  program->body = StatementParser(program->source).ParseFile();
  ResolveNames(*program);
  return program;
}

}  // namespace tracespec::language
