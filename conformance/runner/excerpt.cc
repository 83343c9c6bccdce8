#include "conformance/runner/excerpt.h"

#include <functional>
#include <set>
#include <vector>

#include "conformance/language/parser.h"
#include "conformance/runner/names.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

namespace ast = language::ast;

struct Definition {
  int first_line;
  std::string text;
  // The names that it binds or, like `f.defjvp(rule)`, completes.
  std::vector<std::string> subjects;
};

// Adds f for `f`, `f.defjvp` and `f.defjvp(rule)`, and both for `f, g`.
void AddRoots(const ast::Expression& expression,
              std::vector<std::string>& names) {
  if (const auto* variable = expression.As<ast::Variable>()) {
    names.push_back(variable->name.text());
  } else if (const auto* attribute = expression.As<ast::Attribute>()) {
    AddRoots(*attribute->object, names);
  } else if (const auto* call = expression.As<ast::Call>()) {
    AddRoots(*call->callee, names);
  } else if (const auto* tuple = expression.As<ast::TupleDisplay>()) {
    for (const auto& item : tuple->items) AddRoots(*item, names);
  }
}

std::vector<std::string> BoundNames(const ast::Statement& statement) {
  std::vector<std::string> names;
  if (const auto* function = statement.As<ast::FunctionDef>()) {
    AddRoots(*function->target, names);
  } else if (const auto* type = statement.As<ast::ClassDef>()) {
    AddRoots(*type->target, names);
  } else if (const auto* assign = statement.As<ast::Assign>()) {
    for (const auto& target : assign->targets) AddRoots(*target, names);
  }
  return names;
}

std::vector<std::string> CompletedNames(const ast::Statement& statement) {
  std::vector<std::string> names;
  if (const auto* function = statement.As<ast::FunctionDef>()) {
    for (const auto& decorator : function->decorators) {
      if (decorator->As<ast::Attribute>()) AddRoots(*decorator, names);
    }
  } else if (const auto* call = statement.As<ast::ExpressionStatement>()) {
    AddRoots(*call->value, names);
  }
  return names;
}

std::vector<Definition> DefinitionsOf(const CaseFile& file) {
  const auto program = language::Parse(file.path(), file.source);
  std::vector<Definition> definitions;
  std::set<std::string> bound;
  for (const auto& statement : program->body) {
    Definition definition{statement->first_line(), "", BoundNames(*statement)};
    bound.insert(definition.subjects.begin(), definition.subjects.end());
    for (std::string& name : CompletedNames(*statement)) {
      if (bound.contains(name)) definition.subjects.push_back(std::move(name));
    }
    for (int i = statement->first_line(); i <= statement->last_line; ++i) {
      definition.text += Format("{}\n", program->source.Line(i));
    }
    definitions.push_back(std::move(definition));
  }
  return definitions;
}

// The indices of the case and of all that it mentions, directly or not.
std::set<size_t> Needed(const std::vector<Definition>& definitions,
                        const Case& test) {
  std::set<size_t> needed;
  const std::function<void(size_t)> need = [&](size_t index) {
    if (!needed.insert(index).second) return;
    for (size_t other = 0; other < definitions.size(); ++other) {
      for (const std::string& name : definitions[other].subjects) {
        if (ContainsWord(definitions[index].text, name)) need(other);
      }
    }
  };
  for (size_t i = 0; i < definitions.size(); ++i) {
    if (definitions[i].first_line == test.function.lines.first) need(i);
  }
  return needed;
}

}  // namespace

std::string Excerpt(const Case& test, const Case* already_shown) {
  const std::vector<Definition> definitions = DefinitionsOf(*test.file);
  std::set<size_t> shown = Needed(definitions, test);
  if (already_shown && already_shown->file == test.file) {
    for (const size_t index : Needed(definitions, *already_shown)) {
      if (definitions[index].first_line != test.function.lines.first) {
        shown.erase(index);
      }
    }
  }
  return Join(shown, [&](size_t i) { return definitions[i].text; }, "\n");
}

}  // namespace tracespec::runner
