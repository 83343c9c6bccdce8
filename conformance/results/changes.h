// What differs between the results of two runs.

#ifndef CONFORMANCE_RESULTS_CHANGES_H_
#define CONFORMANCE_RESULTS_CHANGES_H_

#include <string>

#include "conformance/results/results.h"

namespace tracespec::results {

struct Changes {
  std::string text;  // For people. Its last line has the counts.
  int regressions = 0;
};

// A regression is any change for the worse: see docs/results.md.
Changes Compare(const Results& before, const Results& after);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_CHANGES_H_
