#include "conformance/runner/discover.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "conformance/runner/files.h"
#include "conformance/runner/reader.h"
#include "reference/core/format.h"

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

const RuleInfo* RuleNamed(const Json& mention, const std::string& shown_path) {
  const std::string id = StringField(mention, "id");
  if (const RuleInfo* rule = FindRule(id)) return rule;
  throw InputError(Format("{}:{}: {}", shown_path,
                          IntegerField(mention, "line"),
                          UnknownRuleMessage(id)));
}

void ReadFlags(const Json& flags, Case& test) {
  test.config = ConfigFromJson(flags, kCorpusFlags);
  if (test.config.enable_x64) test.features.emplace_back(kX64);
  if (flags.contains("jax_custom_jvp3"))
    test.features.emplace_back(test.config.custom_jvp3 ? kCustomJvp3
                                                       : kCustomJvpClassic);
}

// What all the combinations of one function's `each` share.
Case ToCase(const Json& found, const std::string& shown_path) {
  Case test{.function = ToOutline(found.at("function")),
            .names = StringsField(found, "names"),
            .staging = BoolField(found, "staging", false),
            .tiny = found.value("tiny", ""),
            .quirk = found.value("quirk", ""),
            .deviation = found.value("deviation", "")};
  test.name = test.function.name;
  if (found.contains("rule")) test.rule = RuleNamed(found["rule"], shown_path);
  for (const Json& rule : ListField(found, "fixes"))
    test.fixes.push_back(RuleNamed(rule, shown_path));
  ReadFlags(found.at("config"), test);
  if (found.contains("witness")) test.witness = ToOutline(found["witness"]);
  if (test.witness && test.is_strict()) {
    throw InputError(Format("{}:{}: the case of a strict rule is no deviation",
                            shown_path, test.function.lines.first));
  }
  return test;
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

}  // namespace

void DiscoverCases(CaseFile& file, const std::string& shown_path) {
  const Json outline = ReadOutline(file, shown_path);
  for (const Json& definition : ListField(outline, "definitions")) {
    file.definitions.push_back({ToLineRange(definition.at("lines")),
                                StringsField(definition, "subjects")});
  }
  for (const Json& found : ListField(outline, "cases")) {
    Case shared = ToCase(found, shown_path);
    shared.file = &file;
    for (Case& test : Combinations(shared, found.at("each")))
      file.cases.push_back(std::move(test));
  }
}

}  // namespace tracespec::runner
