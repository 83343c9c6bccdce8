#include "reference/rules/rules.h"

#include <algorithm>
#include <array>

namespace tracespec {
namespace {

constexpr auto kRules = std::to_array<RuleInfo>({
#include "reference/rules/rule_rows.inc"
});

}  // namespace

std::span<const RuleInfo> AllRules() { return kRules; }

const RuleInfo& InfoOf(Rule rule) {
  return kRules.at(static_cast<size_t>(rule) - 1);
}

const RuleInfo* FindRule(std::string_view id) {
  const auto* found = std::ranges::find(kRules, id, &RuleInfo::id);
  return found == kRules.end() ? nullptr : found;
}

std::string_view NameOf(RuleKind kind) {
  constexpr std::array kNames = {"contract", "limit", "accident", "strict"};
  return kNames.at(static_cast<size_t>(kind));
}

}  // namespace tracespec
