// Finds the cases of a file without running it.

#ifndef CONFORMANCE_RUNNER_DISCOVER_H_
#define CONFORMANCE_RUNNER_DISCOVER_H_

#include <string>

#include "conformance/runner/case.h"

namespace tracespec::runner {

// Fills in the `definitions` of `file`, and its `cases`: in the order of the
// source, one for each combination of `each`. Throws InputError, with
// `shown_path` and a line, for any mistake.
void DiscoverCases(CaseFile& file, const std::string& shown_path);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_DISCOVER_H_
