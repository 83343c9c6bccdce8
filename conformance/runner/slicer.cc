#include "conformance/runner/slicer.h"

#include <algorithm>
#include <array>

#include "conformance/language/parser.h"
#include "conformance/runner/literals.h"
#include "conformance/runner/syntax_tree.h"

namespace tracespec::runner {
namespace {

namespace ast = language::ast;
using Names = std::set<std::string>;

bool Is(const Json& tree, const char* kind) {
  return tree.is_object() && tree.contains("node") && tree["node"] == kind;
}

bool IsImport(const Json& tree) {
  return Is(tree, "Import") || Is(tree, "ImportFrom");
}
bool IsDefinition(const Json& tree) {
  return Is(tree, "FunctionDef") || Is(tree, "ClassDef");
}
bool IsGlobal(const Json& tree) {
  return Is(tree, "Name") && tree["global"] == true;
}

std::string RootOf(const std::string& dotted) {
  return dotted.substr(0, dotted.find('.'));
}

std::string ImportedName(const Json& import) {
  const std::string name = import["names"][0]["name"];
  return Is(import, "Import") ? name
                              : StringField(import, "module") + "." + name;
}

void AddMentions(const Json& tree, Names& names) {
  if (IsGlobal(tree)) names.insert(tree["id"]);
  if (!tree.is_structured()) return;
  for (const Json& child : tree) AddMentions(child, names);
}

// Adds f for `f`, `f.defjvp`, `f[0]` and `f.defjvp(rule)`, and both for `f, g`.
void AddRoots(const Json& tree, Names& names) {
  if (Is(tree, "Name")) {
    names.insert(tree["id"]);
  } else if (Is(tree, "Call")) {
    AddRoots(tree["func"], names);
  } else if (tree.contains("elts")) {
    for (const Json& item : tree["elts"]) AddRoots(item, names);
  } else if (Is(tree, "Attribute") || Is(tree, "Subscript") ||
             Is(tree, "Starred")) {
    AddRoots(tree["value"], names);
  }
}

Names BoundBy(const Json& statement) {
  Names names;
  if (IsDefinition(statement)) names.insert(statement["name"]);
  if (Is(statement, "AugAssign") || Is(statement, "AnnAssign"))
    AddRoots(statement["target"], names);
  if (Is(statement, "Assign")) {
    for (const Json& target : statement["targets"]) AddRoots(target, names);
  }
  return names;
}

// The f of `f.defjvp` and of `f.defjvp(rule)`, if the file defines it.
Names Completed(const Json& tree, const Names& defined) {
  Names roots;
  if (Is(Is(tree, "Call") ? tree["func"] : tree, "Attribute"))
    AddRoots(tree, roots);
  std::erase_if(
      roots, [&](const std::string& name) { return !defined.contains(name); });
  return roots;
}

bool Overlap(const Names& some, const Names& others) {
  return std::ranges::any_of(
      some, [&](const std::string& name) { return others.contains(name); });
}

bool IsWithin(std::string_view name, std::string_view outer) {
  return name.starts_with(outer) &&
         (name.size() == outer.size() || name[outer.size()] == '.');
}

bool IsFromStandardLibrary(const std::string& name) {
  constexpr std::array kModules = {"dataclasses", "functools", "math", "time",
                                   "typing"};
  return std::ranges::count(kModules, RootOf(name)) > 0;
}

}  // namespace

Slicer::Slicer(const CaseFile& file)
    : source_(file.source),
      program_(language::Parse(file.path(), file.source)) {
  Names cases, defined;
  for (const Case& test : file.cases) cases.insert(test.function.name);
  for (Json& tree : ToJson(program_->body)) {
    Statement& statement = statements_.emplace_back(std::move(tree));
    Json& own = statement.tree;
    if (Is(own, "FunctionDef") && cases.contains(own["name"]))
      own["decorator_list"].clear();
    AddMentions(own, statement.mentions);
    if (Is(own, "ClassDef")) classes_.insert(own["name"]);
    statement.subjects = BoundBy(own);
    defined.insert(statement.subjects.begin(), statement.subjects.end());
    for (const std::string& name : statement.mentions) {
      if (!statement.subjects.contains(name)) mentioned_.insert(name);
    }
    if (!IsImport(own)) continue;
    const Json& alias = own["names"][0];
    const bool is_renamed = alias["asname"].is_string();
    const std::string bound = RootOf(alias[is_renamed ? "asname" : "name"]);
    imported_[bound] =
        is_renamed || Is(own, "ImportFrom") ? ImportedName(own) : bound;
    statement.subjects = {bound};
  }
  for (Statement& statement : statements_) FindSubjects(statement, defined);
}

void Slicer::FindSubjects(Statement& statement, const Names& defined) const {
  const Json& tree = statement.tree;
  // It hands a class to a library, as `register_pytree_node(Box, ...)` does.
  // Without a class, as in `set_mesh(GRID)`, it may change anything.
  const auto treat_as_registration = [&] {
    const size_t before = statement.subjects.size();
    for (const std::string& name : statement.mentions) {
      if (classes_.contains(name)) statement.subjects.insert(name);
    }
    statement.is_always_needed = statement.subjects.size() == before;
  };
  if (IsDefinition(tree)) {
    Names completed;
    for (const Json& decorator : tree["decorator_list"])
      completed.merge(Completed(decorator, defined));
    // A decorated function that nothing calls is there for the decorator's
    // effect.
    if (Is(tree, "FunctionDef") && completed.empty() &&
        std::ranges::any_of(tree["decorator_list"],
                            [](const Json& one) { return Is(one, "Call"); }) &&
        !Overlap(statement.subjects, mentioned_)) {
      treat_as_registration();
    }
    statement.subjects.merge(completed);
  } else if (Is(tree, "Expr")) {
    if (Is(tree["value"], "Constant")) return;
    Names callee;
    AddRoots(tree["value"], callee);
    statement.subjects = Completed(tree["value"], defined);
    if (!statement.subjects.empty()) return;
    treat_as_registration();
    if (Overlap(callee, defined)) statement.is_always_needed = true;
  } else {
    statement.is_always_needed = statement.subjects.empty();
  }
}

Json Slicer::ArgumentsOf(const Case& test) const {
  Json arguments = Json::object();
  if (test.labels.empty()) return arguments;
  const LiteralReader literals(*program_);
  const auto item = [&](const ast::Expression& dict, const std::string& key) {
    const auto entries = literals.Dict(dict, "each");
    return std::ranges::find(entries, key, &LiteralReader::Entry::key)->value;
  };
  for (const auto& statement : program_->body) {
    const auto* function = statement->As<ast::FunctionDef>();
    if (!function || function->name() != test.function.name) continue;
    for (const auto& [keyword, each] :
         function->decorators[0]->As<ast::Call>()->keywords) {
      if (keyword != "each") continue;
      for (const auto& [parameter, label] : test.labels) {
        arguments[parameter] = ToJson(*item(*item(*each, parameter), label));
      }
    }
  }
  return arguments;
}

void Slicer::AddNeeds(const Json& tree, Names& needs) const {
  if (!tree.is_structured()) return;
  std::string attributes;
  const Json* root = &tree;
  for (; Is(*root, "Attribute"); root = &(*root)["value"]) {
    attributes.insert(0, "." + StringField(*root, "attr"));
  }
  if (IsImport(*root)) {
    needs.insert(ImportedName(*root));
  } else if (IsGlobal(*root) && imported_.contains((*root)["id"])) {
    needs.insert(imported_.at((*root)["id"]) + attributes);
  } else {
    for (const Json& child : *root) AddNeeds(child, needs);
  }
}

CaseSlice Slicer::SliceFor(const Case& test, const std::string& called) const {
  CaseSlice slice{.arguments = ArgumentsOf(test)};
  Names wanted = {called};
  AddMentions(slice.arguments, wanted);
  std::vector<bool> is_kept(statements_.size());
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (size_t i = statements_.size(); i-- > 0;) {
      const Statement& statement = statements_[i];
      if (is_kept[i] ||
          !(statement.is_always_needed || Overlap(statement.subjects, wanted)))
        continue;
      is_kept[i] = has_grown = true;
      wanted.insert(statement.mentions.begin(), statement.mentions.end());
    }
  }

  Json body = Json::array();
  AddNeeds(slice.arguments, slice.needs);
  for (size_t i = 0; i < statements_.size(); ++i) {
    if (!is_kept[i]) continue;
    body.push_back(statements_[i].tree);
    if (!IsImport(body.back())) AddNeeds(body.back(), slice.needs);
  }
  std::erase_if(slice.needs, IsFromStandardLibrary);
  slice.tree = {{"node", "Module"}, {"body", std::move(body)}};
  return slice;
}

std::string FirstLacking(const std::set<std::string>& needs,
                         const std::vector<std::string>& api) {
  for (const std::string& need : needs) {
    // A need for a whole module, as in `getattr(jnp, name)`, is worth a try.
    if (std::ranges::none_of(api, [&](const std::string& name) {
          return IsWithin(need, name) || IsWithin(name, need);
        })) {
      return need;
    }
  }
  return "";
}

}  // namespace tracespec::runner
