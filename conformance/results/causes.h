// Groups failures by what seems to cause them.

#ifndef CONFORMANCE_RESULTS_CAUSES_H_
#define CONFORMANCE_RESULTS_CAUSES_H_

#include <vector>

#include "conformance/results/results.h"
#include "conformance/results/traits.h"

namespace tracespec::results {

// Each failed entry is in one cause. Wrong numbers come first, then crashes,
// missing errors, spurious errors and conventions; within a kind, the largest.
std::vector<Cause> FindCauses(const std::vector<Entry>& entries,
                              const TraitsById& traits);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_CAUSES_H_
