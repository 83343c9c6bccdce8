// Results as JUnit XML, for CI systems.

#ifndef CONFORMANCE_RESULTS_JUNIT_H_
#define CONFORMANCE_RESULTS_JUNIT_H_

#include <string>

#include "conformance/results/results.h"

namespace tracespec::results {

// Each area is a suite, and each case file a class.
// Bazel takes a skipped case for a pass unless it has a `status`, which other
// readers refuse.
std::string AsJUnit(const Results& results, bool is_for_bazel = false);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_JUNIT_H_
