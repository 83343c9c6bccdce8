#include "conformance/explain/rules_json.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/support/json.h"
#include "reference/rules/rules.h"

namespace tracespec::runner {
namespace {

constexpr int kRulesFormat = 1;

}  // namespace

Json ToJson(const RuleInfo& rule, const Corpus& corpus) {
  Json editions = Json::array();
  for (const Edition* edition : corpus.EditionsOf(rule))
    editions.push_back(edition->name);
  return {{"id", rule.id},
          {"area", rule.area},
          {"class", rule.error_class},
          {"kind", NameOf(rule.kind)},
          {"when", rule.when},
          {"phrase", rule.phrase},
          {"headline", rule.headline},
          {"explanation", rule.explanation},
          {"fix", rule.fix},
          {"level", rule.level},
          {"editions", editions}};
}

std::string RulesAsJson(const Json& rules) {
  return DumpReadable({{"format", kRulesFormat}, {"rules", rules}});
}

std::string RulesAsJson(const RuleList& rules, const Corpus& corpus) {
  Json list = Json::array();
  for (const RuleInfo* rule : rules) list.push_back(ToJson(*rule, corpus));
  return RulesAsJson(list);
}

}  // namespace tracespec::runner
