#include "conformance/runner/syntax_tree.h"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "conformance/language/containers.h"
#include "conformance/language/operations.h"

namespace tracespec::runner {
namespace {

namespace ast = language::ast;
using language::ParameterKind;

Json MakeNode(const char* kind, const ast::Node& place,
              Json fields = Json::object()) {
  Json node = {{"node", kind}, {"line", place.position.line}};
  for (auto& [name, value] : fields.items()) node[name] = std::move(value);
  return node;
}

Json OrNull(const ast::ExpressionPtr& expression) {
  return expression ? ToJson(*expression) : Json();
}

template <typename Range, typename Convert>
Json ListOf(const Range& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json ListOf(const ast::Expressions& items) { return ListOf(items, OrNull); }

void MarkStored(Json& target) {
  target["ctx"] = "Store";
  if (target["node"] == "Starred") MarkStored(target["value"]);
  if (!target.contains("elts")) return;
  for (Json& item : target["elts"]) MarkStored(item);
}

Json Target(const ast::ExpressionPtr& expression) {
  Json target = OrNull(expression);
  if (expression) MarkStored(target);
  return target;
}

Json Literal(const ast::Node& place, const char* type, Json value) {
  return MakeNode("Constant", place,
                  {{"type", type}, {"value", std::move(value)}});
}

Json Real(double number) {
  return std::isinf(number) ? Json("inf") : Json(number);
}

const char* NameOf(language::BinaryOp op) {
  constexpr std::array kNames = {"Add",      "Sub",   "Mult",  "Div",
                                 "FloorDiv", "Mod",   "Pow",   "MatMult",
                                 "BitAnd",   "BitOr", "BitXor"};
  return kNames.at(static_cast<size_t>(op));
}

const char* TestName(const ast::Comparison::Link& link) {
  constexpr std::array kOrders = {"Eq", "NotEq", "Lt", "LtE", "Gt", "GtE"};
  constexpr std::array kOthers = {"", "Is", "IsNot", "In", "NotIn"};
  return link.test == ast::Comparison::Test::kCompare
             ? kOrders.at(static_cast<size_t>(link.op))
             : kOthers.at(static_cast<size_t>(link.test));
}

Json ArgumentsOf(const ast::Code& code) {
  const Json none = Json::array();
  Json all = {{"node", "arguments"}, {"posonlyargs", none},
              {"args", none},        {"vararg", nullptr},
              {"kwonlyargs", none},  {"kw_defaults", none},
              {"kwarg", nullptr},    {"defaults", none}};
  for (size_t i = 0; i < code.signature.parameters.size(); ++i) {
    const language::Parameter& parameter = code.signature.parameters[i];
    const Json one = {{"node", "arg"},
                      {"arg", parameter.name.text()},
                      {"annotation", OrNull(code.annotations[i])}};
    if (parameter.is_positional()) {
      all[parameter.kind == ParameterKind::kPositionalOnly ? "posonlyargs"
                                                           : "args"]
          .push_back(one);
      if (code.defaults[i])
        all["defaults"].push_back(ToJson(*code.defaults[i]));
    } else if (parameter.kind == ParameterKind::kKeywordOnly) {
      all["kwonlyargs"].push_back(one);
      all["kw_defaults"].push_back(OrNull(code.defaults[i]));
    } else {
      all[parameter.kind == ParameterKind::kVarPositional ? "vararg"
                                                          : "kwarg"] = one;
    }
  }
  return all;
}

Json Convert(const ast::Constant& node) {
  const language::Value& value = node.value;
  if (value.is_none()) return Literal(node, "None", nullptr);
  if (value.is_bool()) return Literal(node, "bool", value.bool_value());
  if (value.is_int()) return Literal(node, "int", value.int_value());
  if (value.is_float())
    return Literal(node, "float", Real(value.float_value()));
  if (const auto* text = value.As<language::String>())
    return Literal(node, "str", text->text());
  if (value.object() == language::Ellipsis().object())
    return Literal(node, "Ellipsis", nullptr);
  return Literal(node, "imaginary", Real(value.object()->AsComplex().imag()));
}

Json Convert(const ast::Formatted& node) {
  Json values = Json::array();
  for (const auto& [text, value, conversion, spec] : node.parts) {
    if (!text.empty()) values.push_back(Literal(node, "str", text));
    if (!value) continue;
    values.push_back(
        MakeNode("FormattedValue", node,
                 {{"value", ToJson(*value)},
                  {"conversion", conversion ? int{conversion} : -1},
                  {"format_spec", OrNull(spec)}}));
  }
  return MakeNode("JoinedStr", node, {{"values", std::move(values)}});
}

Json Convert(const ast::Variable& node) {
  return MakeNode(
      "Name", node,
      {{"id", node.name.text()},
       {"global", node.slot.storage == ast::Slot::Storage::kGlobal}});
}

Json Convert(const ast::TupleDisplay& node) {
  return MakeNode("Tuple", node, {{"elts", ListOf(node.items)}});
}

Json Convert(const ast::ListDisplay& node) {
  return MakeNode("List", node, {{"elts", ListOf(node.items)}});
}

Json Convert(const ast::DictDisplay& node) {
  return MakeNode(
      "Dict", node,
      {{"keys",
        ListOf(node.items, [](const auto& item) { return OrNull(item.key); })},
       {"values", ListOf(node.items, [](const auto& item) {
          return OrNull(item.value);
        })}});
}

Json Convert(const ast::Starred& node) {
  return MakeNode("Starred", node, {{"value", ToJson(*node.value)}});
}

Json Convert(const ast::Comprehension& node) {
  constexpr std::array kKinds = {"ListComp", "DictComp", "GeneratorExp"};
  Json made = MakeNode(kKinds.at(static_cast<size_t>(node.result)), node);
  if (node.key) made["key"] = ToJson(*node.key);
  made[node.key ? "value" : "elt"] = ToJson(*node.element);
  made["generators"] = ListOf(node.clauses, [](const auto& clause) -> Json {
    return {{"node", "comprehension"},
            {"target", Target(clause.target)},
            {"iter", ToJson(*clause.iterable)},
            {"ifs", ListOf(clause.conditions)}};
  });
  return made;
}

Json Convert(const ast::Lambda& node) {
  const auto& result = static_cast<const ast::Return&>(*node.code.body.front());
  return MakeNode(
      "Lambda", node,
      {{"args", ArgumentsOf(node.code)}, {"body", ToJson(*result.value)}});
}

Json Convert(const ast::Conditional& node) {
  return MakeNode("IfExp", node,
                  {{"test", ToJson(*node.condition)},
                   {"body", ToJson(*node.if_true)},
                   {"orelse", ToJson(*node.if_false)}});
}

Json Convert(const ast::Logical& node) {
  return MakeNode(
      "BoolOp", node,
      {{"op", node.is_and ? "And" : "Or"}, {"values", ListOf(node.operands)}});
}

Json Convert(const ast::Not& node) {
  return MakeNode("UnaryOp", node,
                  {{"op", "Not"}, {"operand", ToJson(*node.operand)}});
}

Json Convert(const ast::Unary& node) {
  constexpr std::array kNames = {"USub", "UAdd", "Invert"};
  return MakeNode("UnaryOp", node,
                  {{"op", kNames.at(static_cast<size_t>(node.op))},
                   {"operand", ToJson(*node.operand)}});
}

Json Convert(const ast::Binary& node) {
  return MakeNode("BinOp", node,
                  {{"left", ToJson(*node.left)},
                   {"op", NameOf(node.op)},
                   {"right", ToJson(*node.right)}});
}

Json Convert(const ast::Comparison& node) {
  return MakeNode("Compare", node,
                  {{"left", ToJson(*node.first)},
                   {"ops", ListOf(node.links, TestName)},
                   {"comparators", ListOf(node.links, [](const auto& link) {
                      return ToJson(*link.right);
                    })}});
}

Json Convert(const ast::Attribute& node) {
  return MakeNode(
      "Attribute", node,
      {{"value", ToJson(*node.object)}, {"attr", node.name.text()}});
}

Json Convert(const ast::Subscript& node) {
  return MakeNode(
      "Subscript", node,
      {{"value", ToJson(*node.object)}, {"slice", ToJson(*node.index)}});
}

Json Convert(const ast::Slice& node) {
  return MakeNode("Slice", node,
                  {{"lower", OrNull(node.start)},
                   {"upper", OrNull(node.stop)},
                   {"step", OrNull(node.step)}});
}

Json Convert(const ast::Call& node) {
  const auto keyword = [](const ast::Call::Keyword& one) -> Json {
    return {{"node", "keyword"},
            {"arg", one.name ? Json(one.name->text()) : Json()},
            {"value", ToJson(*one.value)}};
  };
  return MakeNode("Call", node,
                  {{"func", ToJson(*node.callee)},
                   {"args", ListOf(node.positional)},
                   {"keywords", ListOf(node.keywords, keyword)}});
}

Json Convert(const ast::ExpressionStatement& node) {
  return MakeNode("Expr", node, {{"value", ToJson(*node.value)}});
}

Json Convert(const ast::Assign& node) {
  return MakeNode("Assign", node,
                  {{"targets", ListOf(node.targets, Target)},
                   {"value", ToJson(*node.value)}});
}

Json Convert(const ast::AugmentedAssign& node) {
  return MakeNode("AugAssign", node,
                  {{"target", Target(node.target)},
                   {"op", NameOf(node.op)},
                   {"value", ToJson(*node.value)}});
}

Json Convert(const ast::AnnotatedAssign& node) {
  return MakeNode("AnnAssign", node,
                  {{"target", Target(node.target)},
                   {"annotation", OrNull(node.annotation)},
                   {"value", OrNull(node.value)}});
}

Json ImportOf(const ast::Import& node, const ast::Import::Item& item) {
  const std::string name =
      item.attribute ? item.attribute->text() : item.module;
  const std::string& bound = item.target->name.text();
  Json made = MakeNode(item.attribute ? "ImportFrom" : "Import", node);
  if (item.attribute) made["module"] = item.module;
  made["names"].push_back(
      {{"node", "alias"},
       {"name", name},
       {"asname", item.binds_root || bound == name ? Json() : Json(bound)}});
  return made;
}

Json Convert(const ast::FunctionDef& node) {
  return MakeNode("FunctionDef", *node.target,
                  {{"name", node.name()},
                   {"args", ArgumentsOf(node.code)},
                   {"body", ToJson(node.code.body)},
                   {"decorator_list", ListOf(node.decorators)},
                   {"returns", OrNull(node.code.return_annotation)}});
}

Json Convert(const ast::ClassDef& node) {
  return MakeNode(
      "ClassDef", *node.target,
      {{"name", node.scope.name},
       {"bases", ListOf(std::span(&node.base, node.base ? 1 : 0), OrNull)},
       {"body", ToJson(node.body)},
       {"decorator_list", ListOf(node.decorators)}});
}

Json Convert(const ast::Return& node) {
  return MakeNode("Return", node, {{"value", OrNull(node.value)}});
}

Json Convert(const ast::If& node) {
  Json rest = ToJson(node.otherwise);
  for (size_t i = node.branches.size(); i-- > 0;) {
    const auto& [condition, body] = node.branches[i];
    const ast::Node& place =
        i == 0 ? static_cast<const ast::Node&>(node) : *condition;
    rest = Json::array({MakeNode("If", place,
                                 {{"test", ToJson(*condition)},
                                  {"body", ToJson(body)},
                                  {"orelse", std::move(rest)}})});
  }
  return std::move(rest[0]);
}

Json Convert(const ast::For& node) {
  return MakeNode("For", node,
                  {{"target", Target(node.target)},
                   {"iter", ToJson(*node.iterable)},
                   {"body", ToJson(node.body)},
                   {"orelse", ToJson(node.otherwise)}});
}

Json Convert(const ast::While& node) {
  return MakeNode("While", node,
                  {{"test", ToJson(*node.condition)},
                   {"body", ToJson(node.body)},
                   {"orelse", ToJson(node.otherwise)}});
}

Json Convert(const ast::Break& node) { return MakeNode("Break", node); }
Json Convert(const ast::Continue& node) { return MakeNode("Continue", node); }
Json Convert(const ast::Pass& node) { return MakeNode("Pass", node); }

Json Convert(const ast::Try& node) {
  const auto handler = [](const ast::Try::Handler& one) -> Json {
    return {{"node", "ExceptHandler"},
            {"type", OrNull(one.classes)},
            {"name", one.target ? Json(one.target->name.text()) : Json()},
            {"body", ToJson(one.body)}};
  };
  return MakeNode("Try", node,
                  {{"body", ToJson(node.body)},
                   {"handlers", ListOf(node.handlers, handler)},
                   {"orelse", ToJson(node.otherwise)}});
}

Json Convert(const ast::Raise& node) {
  return MakeNode(
      "Raise", node,
      {{"exc", OrNull(node.exception)}, {"cause", OrNull(node.cause)}});
}

Json Convert(const ast::Assert& node) {
  return MakeNode(
      "Assert", node,
      {{"test", ToJson(*node.condition)}, {"msg", OrNull(node.message)}});
}

Json Convert(const ast::With& node) {
  const auto item = [](const ast::With::Item& one) -> Json {
    return {{"node", "withitem"},
            {"context_expr", ToJson(*one.manager)},
            {"optional_vars", Target(one.target)}};
  };
  return MakeNode(
      "With", node,
      {{"items", ListOf(node.items, item)}, {"body", ToJson(node.body)}});
}

Json Convert(const ast::ScopeDeclaration& node) {
  return MakeNode(node.is_global ? "Global" : "Nonlocal", node,
                  {{"names", ListOf(node.names, [](language::Name name) {
                      return name.text();
                    })}});
}

// Through a table, so that each level of nesting takes little stack.
template <typename... Kinds>
Json ConvertOneOf(const ast::Node& node) {
  using Converter = Json (*)(const ast::Node&);
  Converter chosen = nullptr;
  ((node.kind == Kinds::kKind
        ? chosen =
              [](const ast::Node& one) {
                return Convert(static_cast<const Kinds&>(one));
              }
        : nullptr),
   ...);
  return chosen(node);
}

}  // namespace

Json ToJson(const ast::Expression& expression) {
  return ConvertOneOf<ast::Constant, ast::Formatted, ast::Variable,
                      ast::TupleDisplay, ast::ListDisplay, ast::DictDisplay,
                      ast::Starred, ast::Comprehension, ast::Lambda,
                      ast::Conditional, ast::Logical, ast::Not, ast::Unary,
                      ast::Binary, ast::Comparison, ast::Attribute,
                      ast::Subscript, ast::Slice, ast::Call>(expression);
}

Json ToJson(const ast::Block& block) {
  Json statements = Json::array();
  for (const auto& statement : block) {
    if (const auto* import = statement->As<ast::Import>()) {
      for (const ast::Import::Item& item : import->items)
        statements.push_back(ImportOf(*import, item));
      continue;
    }
    statements.push_back(
        ConvertOneOf<ast::ExpressionStatement, ast::Assign,
                     ast::AugmentedAssign, ast::AnnotatedAssign,
                     ast::FunctionDef, ast::ClassDef, ast::Return, ast::If,
                     ast::For, ast::While, ast::Break, ast::Continue, ast::Pass,
                     ast::Try, ast::Raise, ast::Assert, ast::With,
                     ast::ScopeDeclaration>(*statement));
  }
  return statements;
}

}  // namespace tracespec::runner
