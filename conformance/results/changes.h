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

// A regression is a new failure, a pass that is now skipped, or an error that
// reaches a lower step.
Changes Compare(const Results& before, const Results& after);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_CHANGES_H_
