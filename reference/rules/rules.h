// The reasons to reject a program. rules.tsv is their one source.

#ifndef REFERENCE_RULES_RULES_H_
#define REFERENCE_RULES_RULES_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "reference/rules/rule_ids.h"  // IWYU pragma: export

namespace tracespec {

enum class RuleKind : uint8_t {
  kContract,  // Every implementation must reject the program.
  kLimit,     // JAX can't do it; an implementation that can is not wrong.
  kAccident,  // JAX rejects it through an internal error.
  kStrict,    // Only the reference rejects it.
};

struct RuleInfo {
  Rule rule;
  std::string_view id;
  std::string_view area;
  std::string_view error_class;  // What the reference raises.
  RuleKind kind;
  std::string_view when;      // "define", "call" or "pullback".
  std::string_view phrase;    // Words that JAX's message has too, or empty.
  std::string_view headline;  // A message's first line. It has the phrase.
  std::string_view explanation;
  std::string_view fix;
  // "semantics" if going on could only give a meaningless number, else "exact".
  std::string_view level;
};

std::span<const RuleInfo> AllRules();
// `rule` must not be Rule::kNone.
const RuleInfo& InfoOf(Rule rule);
// Null if no rule has that id.
const RuleInfo* FindRule(std::string_view id);

std::string_view NameOf(RuleKind kind);

}  // namespace tracespec

#endif  // REFERENCE_RULES_RULES_H_
