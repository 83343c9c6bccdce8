#include "conformance/explain/rules_json.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/support/json.h"
#include "reference/rules/rules.h"

namespace tracespec::runner {
namespace {

constexpr int kRulesFormat = 1;

}  // namespace

Json ToJson(const RuleInfo& rule) {
  return {{"id", rule.id},
          {"area", rule.area},
          {"class", rule.error_class},
          {"kind", NameOf(rule.kind)},
          {"when", rule.when},
          {"phrase", rule.phrase},
          {"headline", rule.headline},
          {"explanation", rule.explanation},
          {"fix", rule.fix},
          {"level", rule.level}};
}

std::string RulesAsJson(const Json& rules) {
  return DumpReadable({{"format", kRulesFormat}, {"rules", rules}});
}

std::string RulesAsJson() {
  Json rules = Json::array();
  for (const RuleInfo& rule : AllRules()) rules.push_back(ToJson(rule));
  return RulesAsJson(rules);
}

}  // namespace tracespec::runner
