// Which missing names would let the most cases run.

#ifndef CONFORMANCE_RESULTS_NEXT_STEPS_H_
#define CONFORMANCE_RESULTS_NEXT_STEPS_H_

#include <vector>

#include "conformance/results/results.h"
#include "conformance/results/traits.h"

namespace tracespec::results {

// Each step counts the cases that lack its names and nothing else, so it holds
// whichever others are taken. The largest comes first.
std::vector<NextStep> FindNextSteps(const Results& results,
                                    const TraitsById& traits);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_NEXT_STEPS_H_
