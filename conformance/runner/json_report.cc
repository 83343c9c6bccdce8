#include "conformance/runner/json_report.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/json.h"

namespace tracespec::runner {
namespace {

constexpr int kResultsFormat = 1;
constexpr int kRulesFormat = 1;

void SetUnlessEmpty(Json& object, const char* name, const std::string& text) {
  if (!text.empty()) object[name] = text;
}

Json ResultToJson(const CaseResult& result) {
  const Verdict& verdict = result.verdict;
  Json json = {{"id", result.id}, {"status", NameOf(verdict.status)}};
  if (const Case* test = result.test) {
    if (test->rule) {
      json["rule"] = test->rule->id;
      json["kind"] = NameOf(test->rule->kind);
      json["step"] = NameOf(verdict.step);
    }
    for (const RuleInfo* rule : test->fixes) json["fixes"].push_back(rule->id);
    SetUnlessEmpty(json, "quirk", test->quirk);
    SetUnlessEmpty(json, "deviation", test->deviation);
  }
  SetUnlessEmpty(json, "reason", verdict.why.reason);
  SetUnlessEmpty(json, "expected", verdict.why.expected);
  SetUnlessEmpty(json, "actual", verdict.why.actual);
  SetUnlessEmpty(json, "error", verdict.error);
  return json;
}

}  // namespace

std::string ResultsAsJson(const Identity& identity,
                          const std::vector<CaseResult>& results) {
  Json implementation = Json::object({{"name", identity.name}});
  SetUnlessEmpty(implementation, "version", identity.version);
  implementation["features"] = identity.features;
  Json cases = Json::array();
  for (const CaseResult& result : results)
    cases.push_back(ResultToJson(result));
  const Summary summary = Summarize(results);
  return DumpReadable({{"format", kResultsFormat},
                       {"implementation", std::move(implementation)},
                       {"summary",
                        {{"passed", summary.passed},
                         {"failed", summary.failed},
                         {"skipped", summary.skipped}}},
                       {"cases", std::move(cases)}});
}

std::string RulesAsJson() {
  Json rules = Json::array();
  for (const RuleInfo& rule : AllRules()) {
    rules.push_back({{"id", rule.id},
                     {"area", rule.area},
                     {"class", rule.error_class},
                     {"kind", NameOf(rule.kind)},
                     {"when", rule.when},
                     {"phrase", rule.phrase},
                     {"headline", rule.headline},
                     {"explanation", rule.explanation},
                     {"fix", rule.fix}});
  }
  return DumpReadable({{"format", kRulesFormat}, {"rules", std::move(rules)}});
}

}  // namespace tracespec::runner
