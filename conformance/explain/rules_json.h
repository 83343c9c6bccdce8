// The rules as JSON for programs: see docs/command.md.

#ifndef CONFORMANCE_EXPLAIN_RULES_JSON_H_
#define CONFORMANCE_EXPLAIN_RULES_JSON_H_

#include <string>

#include "conformance/explain/explain.h"
#include "conformance/runner/support/json.h"
#include "reference/rules/rules.h"

namespace tracespec::runner {

std::string RulesAsJson(const RuleList& rules, const Corpus& corpus);
// The same document, of rules that may have further fields.
std::string RulesAsJson(const Json& rules);
Json ToJson(const RuleInfo& rule, const Corpus& corpus);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_RULES_JSON_H_
