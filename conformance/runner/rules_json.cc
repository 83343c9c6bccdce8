#include "conformance/runner/rules_json.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/json.h"
#include "reference/core/rules.h"

namespace tracespec::runner {
namespace {

constexpr int kRulesFormat = 1;

}  // namespace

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
