// Results and rules as JSON for programs: see docs/command.md.

#ifndef CONFORMANCE_RUNNER_JSON_REPORT_H_
#define CONFORMANCE_RUNNER_JSON_REPORT_H_

#include <string>
#include <vector>

#include "conformance/runner/implementation.h"
#include "conformance/runner/verdict.h"

namespace tracespec::runner {

std::string ResultsAsJson(const Identity& identity,
                          const std::vector<CaseResult>& results);
std::string RulesAsJson();

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_JSON_REPORT_H_
