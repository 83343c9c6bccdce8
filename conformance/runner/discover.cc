#include "conformance/runner/discover.h"

#include <algorithm>
#include <utility>

#include "conformance/language/parser.h"
#include "conformance/language/refusal.h"
#include "conformance/runner/files.h"
#include "conformance/runner/literals.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

namespace ast = language::ast;

constexpr size_t kMaxCombinations = 10'000;

// "accepts" or "rejects", called or not, and perhaps as tracespec.NAME. Empty
// for any other decorator.
std::string MarkerName(const ast::Expression& decorator) {
  const auto* call = decorator.As<ast::Call>();
  const ast::Expression& marker = call ? *call->callee : decorator;
  std::string name;
  if (const auto* variable = marker.As<ast::Variable>()) {
    name = variable->name.text();
  } else if (const auto* attribute = marker.As<ast::Attribute>()) {
    const auto* module = attribute->object->As<ast::Variable>();
    if (module && module->name == "tracespec") name = attribute->name.text();
  }
  return name == "accepts" || name == "rejects" ? name : "";
}

bool IsCase(const ast::FunctionDef& function) {
  return std::ranges::any_of(function.decorators, [](const auto& decorator) {
    return !MarkerName(*decorator).empty();
  });
}

FunctionOutline OutlineOf(const ast::FunctionDef& function) {
  FunctionOutline outline{.name = function.name(),
                          .lines = {function.first_line(), function.last_line},
                          .def_line = function.target->position.line};
  const ast::Block& body = function.code.body;
  const size_t first = ast::DocstringOf(body).is_none() ? 0 : 1;
  for (size_t i = first; i < body.size(); ++i) {
    outline.statements.push_back({body[i]->first_line(), body[i]->last_line});
  }
  return outline;
}

// Labels stand between commas in an id, which is one line of a snapshot.
bool IsValidLabel(std::string_view label) {
  return std::ranges::none_of(
      label, [](unsigned char c) { return c < ' ' || c == ','; });
}

// Reads one decorated function.
class CaseReader {
 public:
  CaseReader(const ast::Program& program, const LiteralReader& literals,
             const ast::FunctionDef& function)
      : program_(program), literals_(literals), function_(function) {}

  std::vector<Case> Read(const CaseFile& file) {
    if (function_.decorators.size() != 1) {
      literals_.Fail(function_, "a case must have no other decorator");
    }
    case_.file = &file;
    case_.name = function_.name();
    case_.function = OutlineOf(FindFunction(case_.name, function_));
    ReadDecorator(*function_.decorators.front());
    CheckParameters(function_);
    ReadWitness();
    return Combinations();
  }

 private:
  struct Choice {
    std::string parameter;
    std::vector<std::string> labels;
  };

  void ReadDecorator(const ast::Expression& decorator) {
    const bool rejects = MarkerName(decorator) == "rejects";
    const auto* call = decorator.As<ast::Call>();
    if ((call ? call->positional.size() : 0) != (rejects ? 1 : 0)) {
      literals_.Fail(decorator, rejects ? "rejects takes one rule id, and then "
                                          "only keywords"
                                        : "accepts takes only keywords");
    }
    if (!call) return;
    if (rejects) {
      const ast::Expression& id = *call->positional.front();
      case_.rule = &RuleNamed(literals_.String(id, "the rule id"), id);
    }
    for (const auto& [name, value] : call->keywords) {
      if (!name) literals_.Fail(*value, "write the keywords out, without **");
      ReadKeyword(name->text(), *value);
    }
  }

  void ReadKeyword(const std::string& keyword, const ast::Expression& value) {
    const bool rejects = case_.rule != nullptr;
    if (keyword == "config") {
      ReadConfig(value);
    } else if (keyword == "each") {
      ReadChoices(value);
    } else if (keyword == "quirk") {
      case_.quirk = literals_.String(value, keyword);
    } else if (keyword == "deviation") {
      case_.deviation = literals_.String(value, keyword);
    } else if (keyword == "witness") {
      witness_ = &value;
    } else if (keyword == "names" && rejects) {
      case_.names = literals_.Strings(value, "each of names");
    } else if (keyword == "staging" && !rejects) {
      case_.staging = literals_.Bool(value, keyword);
    } else if (keyword == "fixes" && !rejects) {
      for (const std::string& id : literals_.Strings(value, "each of fixes")) {
        case_.fixes.push_back(&RuleNamed(id, value));
      }
    } else {
      literals_.Fail(value, Format("{} has no keyword '{}'; it has {}, config, "
                                   "each, quirk, deviation and witness",
                                   rejects ? "rejects" : "accepts", keyword,
                                   rejects ? "names" : "fixes, staging"));
    }
  }

  const RuleInfo& RuleNamed(const std::string& id, const ast::Node& place) {
    const RuleInfo* rule = FindRule(id);
    if (!rule) literals_.Fail(place, UnknownRuleMessage(id));
    return *rule;
  }

  void ReadConfig(const ast::Expression& config) {
    for (const auto& [flag, value] : literals_.Dict(config, "config")) {
      if (flag == "jax_enable_x64") {
        case_.config.enable_x64 = literals_.Bool(*value, flag);
        if (case_.config.enable_x64) case_.features.emplace_back(kX64);
      } else if (flag == "jax_custom_jvp3") {
        case_.config.custom_jvp3 = literals_.Bool(*value, flag);
        case_.features.emplace_back(
            case_.config.custom_jvp3 ? kCustomJvp3 : kCustomJvpClassic);
      } else {
        literals_.Fail(*value, Format("config has no flag '{}'; it has "
                                      "jax_enable_x64 and jax_custom_jvp3",
                                      flag));
      }
    }
  }

  void ReadChoices(const ast::Expression& each) {
    size_t combinations = 1;
    for (const auto& [parameter, values] : literals_.Dict(each, "each")) {
      const std::string what = Format("each['{}']", parameter);
      Choice& choice = choices_.emplace_back(parameter);
      for (const auto& [label, value] : literals_.Dict(*values, what)) {
        if (!IsValidLabel(label)) {
          literals_.Fail(*value, "a label can't have a comma or a line break");
        }
        choice.labels.push_back(label);
      }
      combinations *= choice.labels.size();
      if (combinations == 0) literals_.Fail(*values, what + " is empty");
      if (combinations > kMaxCombinations) {
        literals_.Fail(
            each, Format("each has over {} combinations", kMaxCombinations));
      }
    }
  }

  // The one function of the module with that name.
  const ast::FunctionDef& FindFunction(const std::string& name,
                                       const ast::Node& place) const {
    const ast::FunctionDef* found = nullptr;
    for (const auto& statement : program_.body) {
      const auto* function = statement->As<ast::FunctionDef>();
      if (!function || function->name() != name) continue;
      if (found) {
        literals_.Fail(*function->target,
                       Format("'{}' is already defined at line {}", name,
                              found->target->position.line));
      }
      found = function;
    }
    if (!found) {
      literals_.Fail(place, Format("the file has no function '{}'", name));
    }
    return *found;
  }

  // A call with the keywords of `each` must bind.
  void CheckParameters(const ast::FunctionDef& function) const {
    const language::Signature& signature = function.code.signature;
    for (const Choice& choice : choices_) {
      if (signature.IndexOf(choice.parameter) < 0) {
        literals_.Fail(*function.target,
                       Format("{} has no parameter '{}', which each gives",
                              function.name(), choice.parameter));
      }
    }
    for (const language::Parameter& parameter : signature.parameters) {
      const std::string& name = parameter.name.text();
      if (!parameter.is_optional &&
          std::ranges::count(choices_, name, &Choice::parameter) == 0) {
        literals_.Fail(
            *function.target,
            Format("each gives no values for the parameter '{}' of {}", name,
                   function.name()));
      }
    }
  }

  void ReadWitness() {
    if (case_.deviation.empty() != (witness_ == nullptr)) {
      literals_.Fail(function_, "deviation and witness go together");
    }
    if (!witness_) return;
    if (case_.is_strict()) {
      literals_.Fail(function_, "the case of a strict rule is no deviation");
    }
    const auto* variable = witness_->As<ast::Variable>();
    if (!variable) literals_.Fail(*witness_, "witness must name a function");
    const auto& witness = FindFunction(variable->name.text(), *witness_);
    if (!witness.decorators.empty()) {
      literals_.Fail(witness, "a witness must have no decorator");
    }
    CheckParameters(witness);
    case_.witness = OutlineOf(witness);
  }

  std::vector<Case> Combinations() const {
    std::vector<Case> cases = {case_};
    if (choices_.empty()) return cases;
    for (const Choice& choice : choices_) {
      for (const Case& partial : std::exchange(cases, {})) {
        for (const std::string& label : choice.labels) {
          cases.emplace_back(partial).labels.emplace_back(choice.parameter,
                                                          label);
        }
      }
    }
    const auto label_of = [](const auto& chosen) { return chosen.second; };
    for (Case& test : cases) {
      test.name += Format("[{}]", Join(test.labels, label_of, ","));
    }
    return cases;
  }

  const ast::Program& program_;
  const LiteralReader& literals_;
  const ast::FunctionDef& function_;
  Case case_;
  std::vector<Choice> choices_;
  const ast::Expression* witness_ = nullptr;
};

// Under another name a decorator would go unnoticed, and its cases unchecked.
void CheckImport(const ast::Import& import, const LiteralReader& literals) {
  for (const ast::Import::Item& item : import.items) {
    if (item.module != "tracespec") continue;
    if (item.target->name != item.attribute.value_or("tracespec")) {
      literals.Fail(import, "import from tracespec without 'as'");
    }
  }
}

}  // namespace

std::vector<Case> DiscoverCases(const CaseFile& file,
                                const std::string& shown_path) {
  Rc<const ast::Program> program;
  try {
    program = language::Parse(shown_path, file.source);
  } catch (const language::Refusal& refusal) {
    throw InputError(refusal.what());
  }
  const LiteralReader literals(*program);
  std::vector<Case> cases;
  for (const auto& statement : program->body) {
    if (const auto* import = statement->As<ast::Import>()) {
      CheckImport(*import, literals);
    }
    const auto* function = statement->As<ast::FunctionDef>();
    if (!function || !IsCase(*function)) continue;
    for (Case& test : CaseReader(*program, literals, *function).Read(file)) {
      cases.push_back(std::move(test));
    }
  }
  return cases;
}

}  // namespace tracespec::runner
