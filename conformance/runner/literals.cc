#include "conformance/runner/literals.h"

#include <algorithm>

#include "conformance/language/containers.h"
#include "conformance/runner/files.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

namespace ast = language::ast;

const ast::Expressions* ItemsOf(const ast::Expression& expression) {
  if (const auto* list = expression.As<ast::ListDisplay>()) return &list->items;
  const auto* tuple = expression.As<ast::TupleDisplay>();
  return tuple ? &tuple->items : nullptr;
}

}  // namespace

LiteralReader::LiteralReader(const ast::Program& program) : program_(program) {
  const auto bind = [&](const Expression& target, const Expression* value) {
    if (const auto* variable = target.As<ast::Variable>()) {
      const auto [binding, is_new] =
          bindings_.emplace(variable->name.text(), value);
      if (!is_new) binding->second = nullptr;
    }
  };
  for (const auto& statement : program.body) {
    if (const auto* assign = statement->As<ast::Assign>()) {
      for (const auto& target : assign->targets) {
        bind(*target, assign->value.get());
      }
    } else if (const auto* typed = statement->As<ast::AnnotatedAssign>()) {
      if (typed->value) bind(*typed->target, typed->value.get());
    } else if (const auto* update = statement->As<ast::AugmentedAssign>()) {
      bind(*update->target, nullptr);
    }
  }
}

bool LiteralReader::Bool(const Expression& expression,
                         std::string_view what) const {
  const auto* constant = Resolve(expression)->As<ast::Constant>();
  if (!constant || !constant->value.is_bool()) {
    Fail(expression, Format("{} must be True or False", what));
  }
  return constant->value.bool_value();
}

std::string LiteralReader::String(const Expression& expression,
                                  std::string_view what) const {
  const auto* constant = Resolve(expression)->As<ast::Constant>();
  const auto* text =
      constant ? constant->value.As<language::String>() : nullptr;
  if (!text) Fail(expression, Format("{} must be a string literal", what));
  if (text->text().empty()) Fail(expression, Format("{} is empty", what));
  return text->text();
}

std::vector<std::string> LiteralReader::Strings(const Expression& expression,
                                                std::string_view what) const {
  const ast::Expressions* items = ItemsOf(*Resolve(expression));
  if (!items) return {String(expression, what)};
  std::vector<std::string> strings;
  for (const auto& item : *items) strings.push_back(String(*item, what));
  return strings;
}

std::vector<LiteralReader::Entry> LiteralReader::Dict(
    const Expression& expression, std::string_view what) const {
  const auto* dict = Resolve(expression)->As<ast::DictDisplay>();
  if (!dict) {
    Fail(expression, Format("{} must be a dict literal, or a name that the "
                            "module binds once to one",
                            what));
  }
  std::vector<Entry> entries;
  for (const auto& [key, value] : dict->items) {
    if (!key) Fail(*value, Format("{} must list its keys, without **", what));
    std::string text = String(*key, Format("a key of {}", what));
    if (std::ranges::count(entries, text, &Entry::key) > 0) {
      Fail(*key, Format("{} has the key '{}' twice", what, text));
    }
    entries.push_back({std::move(text), value.get()});
  }
  return entries;
}

void LiteralReader::Fail(const ast::Node& node,
                         std::string_view message) const {
  throw InputError(
      Format("{}:{}: {}", program_.source.path(), node.position.line, message));
}

const ast::Expression* LiteralReader::Resolve(
    const Expression& expression) const {
  const auto* variable = expression.As<ast::Variable>();
  if (!variable) return &expression;
  const auto binding = bindings_.find(variable->name.text());
  return binding != bindings_.end() && binding->second ? binding->second
                                                       : &expression;
}

}  // namespace tracespec::runner
