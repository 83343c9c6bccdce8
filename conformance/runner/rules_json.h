// The rules as JSON for programs: see docs/command.md.

#ifndef CONFORMANCE_RUNNER_RULES_JSON_H_
#define CONFORMANCE_RUNNER_RULES_JSON_H_

#include <string>

namespace tracespec::runner {

std::string RulesAsJson();

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_RULES_JSON_H_
