// Describes rules for people.

#ifndef CONFORMANCE_EXPLAIN_EXPLAIN_H_
#define CONFORMANCE_EXPLAIN_EXPLAIN_H_

#include <string>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "reference/rules/rules.h"

namespace tracespec::runner {

std::string_view MeaningOf(RuleKind kind);
std::string_view MeaningOfMoment(std::string_view when);
// The first of the plainest cases that break the rule, or null. It is of the
// corpus's edition if there is one.
const Case* ExampleOf(const RuleInfo& rule, const Corpus& corpus);

using RuleList = std::vector<const RuleInfo*>;
// Those that hold in `edition`.
RuleList RulesOf(const Edition& edition, const Corpus& corpus);
RuleList EveryRule();

// One line for each rule.
std::string ListRules(const RuleList& rules);
// docs/rules.md
std::string RulesAsMarkdown(const RuleList& rules, const Corpus& corpus);

// The rule and, as far as the corpus has them, a case that breaks it, the
// reference's message for that case, and the twin that fixes it.
std::string Explain(const RuleInfo& rule, const Corpus& corpus);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_EXPLAIN_H_
