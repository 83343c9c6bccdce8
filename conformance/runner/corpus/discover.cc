#include "conformance/runner/corpus/discover.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "conformance/runner/corpus/level.h"
#include "conformance/runner/corpus/reader.h"
#include "conformance/runner/support/files.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

LineRange ToLineRange(const Json& pair) { return {pair.at(0), pair.at(1)}; }

FunctionOutline ToOutline(const Json& function) {
  FunctionOutline outline{.name = StringField(function, "name"),
                          .lines = ToLineRange(function.at("lines")),
                          .def_line = IntegerField(function, "def_line")};
  for (const Json& statement : ListField(function, "statements"))
    outline.statements.push_back(ToLineRange(statement));
  return outline;
}

// Costs one case.
struct Mistake {
  int line;
  std::string message;
};

const RuleInfo* RuleNamed(const Json& mention, const OwnRules& own) {
  const std::string id = StringField(mention, "id");
  if (const RuleInfo* rule = FindRule(id)) return rule;
  if (const RuleInfo* rule = own.Find(id)) return rule;
  throw Mistake{IntegerField(mention, "line"),
                UnknownRuleMessage(id) +
                    ". Declare a rule of your own with tracespec.rule"};
}

void ReadFlags(const Json& flags, Case& test) {
  test.config = ConfigFromJson(flags, kCorpusFlags);
  if (test.config.enable_x64) test.features.emplace_back(kX64);
  if (test.config.custom_vjp3) test.features.emplace_back(kCustomVjp3);
  if (flags.contains("jax_custom_jvp3"))
    test.features.emplace_back(test.config.custom_jvp3 ? kCustomJvp3
                                                       : kCustomJvpClassic);
}

// What all the combinations of one function's `each` share.
Case ToCase(const Json& found, const OwnRules& own) {
  if (found.contains("mistake"))
    throw Mistake{IntegerField(found, "line"), StringField(found, "mistake")};
  Case test{.function = ToOutline(found.at("function")),
            .names = StringsField(found, "names"),
            .staging = BoolField(found, "staging", false),
            .tiny = found.value("tiny", ""),
            .quirk = found.value("quirk", ""),
            .deviation = found.value("deviation", "")};
  test.name = test.function.name;
  if (found.contains("rule")) test.rule = RuleNamed(found["rule"], own);
  for (const Json& rule : ListField(found, "fixes"))
    test.fixes.push_back(RuleNamed(rule, own));
  ReadFlags(found.at("config"), test);
  if (found.contains("witness")) test.witness = ToOutline(found["witness"]);
  if (test.witness && test.is_strict())
    throw Mistake{test.function.lines.first,
                  "the case of a strict rule is no deviation"};
  return test;
}

// `marks` has one for the whole function under "", or one for each of some
// labels.
std::string MarkOf(const Case& test, const Json& marks) {
  std::string name = marks.value("", "");
  for (const auto& [parameter, label] : test.labels)
    name = marks.value(label, name);
  return name;
}

void ReadEditions(const Json& found, Case& test) {
  const int line = test.function.lines.first;
  for (const auto& [mark, bound] :
       {std::pair("since", &test.since), std::pair("until", &test.until)}) {
    const std::string name = MarkOf(test, found.at(mark));
    try {
      if (!name.empty()) *bound = &EditionNamed(name);
    } catch (const ValueError& error) {
      throw Mistake{line, error.what()};
    }
  }
  if (test.since > test.until) throw Mistake{line, "since is later than until"};
}

std::string ConventionOf(const Case& test, const Json& conventions) {
  std::string name = MarkOf(test, conventions);
  if (name.empty() || !MeaningOfConvention(name).empty()) return name;
  throw Mistake{test.function.lines.first,
                Format("there is no convention '{}'; there are {}", name,
                       NamesOfConventions())};
}

std::vector<Case> Combinations(const Case& shared, const Json& each) {
  std::vector<Case> cases = {shared};
  if (each.empty()) return cases;
  for (const auto& choice : each.items()) {
    for (const Case& partial : std::exchange(cases, {})) {
      for (const Json& label : choice.value())
        cases.emplace_back(partial).labels.emplace_back(choice.key(), label);
    }
  }
  const auto label_of = [](const auto& chosen) { return chosen.second; };
  for (Case& test : cases)
    test.name += Format("[{}]", Join(test.labels, label_of, ","));
  return cases;
}

std::vector<Case> CasesOf(const Json& found, const std::string& shown_path,
                          const OwnRules& own) {
  try {
    std::vector<Case> cases =
        Combinations(ToCase(found, own), found.value("each", Json::object()));
    for (Case& test : cases) {
      test.convention = ConventionOf(test, found.at("convention"));
      ReadEditions(found, test);
    }
    return cases;
  } catch (const Mistake& mistake) {
    const FunctionOutline function = ToOutline(found.at("function"));
    return {{.name = function.name,
             .function = function,
             .mistake = Format("{}:{}: {}", shown_path, mistake.line,
                               mistake.message)}};
  }
}

}  // namespace

void OwnRules::Declare(const Json& outline, const std::string& shown_path) {
  for (const Json& found : ListField(outline, "rules")) {
    const auto text = [&](const char* field) -> std::string_view {
      return texts_.emplace_back(StringField(found, field));
    };
    const std::string_view id = text("id");
    if (FindRule(id) || Find(id))
      throw InputError(Format("{}:{}: there is a rule '{}' already", shown_path,
                              IntegerField(found, "line"), id));
    rules_[id] = {.rule = Rule::kNone,
                  .id = id,
                  .error_class = text("error"),
                  .kind = RuleKind::kContract,
                  .phrase = text("phrase"),
                  .level = text("level")};
  }
}

const RuleInfo* OwnRules::Find(std::string_view id) const {
  const auto found = rules_.find(id);
  return found == rules_.end() ? nullptr : &found->second;
}

void DiscoverCases(CaseFile& file, const std::string& shown_path) {
  DiscoverCases(file, shown_path, ReadOutline(file, shown_path), {});
}

void DiscoverCases(CaseFile& file, const std::string& shown_path,
                   const Json& outline, const OwnRules& own) {
  for (const Json& definition : ListField(outline, "definitions")) {
    file.definitions.push_back({ToLineRange(definition.at("lines")),
                                StringsField(definition, "subjects")});
  }
  for (const Json& found : ListField(outline, "cases")) {
    for (Case& test : CasesOf(found, shown_path, own)) {
      test.file = &file;
      file.cases.push_back(std::move(test));
    }
  }
}

}  // namespace tracespec::runner
