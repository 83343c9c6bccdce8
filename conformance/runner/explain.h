// Describes rules for people.

#ifndef CONFORMANCE_RUNNER_EXPLAIN_H_
#define CONFORMANCE_RUNNER_EXPLAIN_H_

#include <string>

#include "conformance/runner/corpus.h"
#include "reference/core/rules.h"

namespace tracespec::runner {

// One line for each rule.
std::string ListRules();

// The rule and, as far as the corpus has them, a case that breaks it, the
// reference's message for that case, and the twin that fixes it.
std::string Explain(const RuleInfo& rule, const Corpus& corpus);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_EXPLAIN_H_
