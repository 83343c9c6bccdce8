// The keywords by which a rule is known in JAX's messages.

#ifndef CONFORMANCE_EXPLAIN_RULE_CUES_H_
#define CONFORMANCE_EXPLAIN_RULE_CUES_H_

#include <string_view>

#include "reference/rules/rules.h"

namespace tracespec::runner {

// "a b + c | d" fits a message that has both "a b" and "c", or that has "d".
// It is the rule's key phrase, where that alone tells the rule from all others.
std::string_view CuesOf(const RuleInfo& rule);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_RULE_CUES_H_
