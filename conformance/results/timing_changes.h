// Which benchmarks got slower or faster between two runs.

#ifndef CONFORMANCE_RESULTS_TIMING_CHANGES_H_
#define CONFORMANCE_RESULTS_TIMING_CHANGES_H_

#include "conformance/results/changes.h"
#include "conformance/results/timings.h"

namespace tracespec::results {

// A smaller change is never flagged, however sure it is.
inline constexpr double kDefaultThresholdPercent = 8;

struct Shift {
  enum class Kind : uint8_t { kSame, kSlower, kFaster, kTooFewRepetitions };

  Kind kind;
  double ratio;  // Of the medians, after over before.
  double p_value;
  // If an exact count has risen, which says so by itself: "equations 5 -> 9".
  std::string risen_count;
};

// The more benchmarks are tested, the surer each must be.
Shift ShiftBetween(const Timing& before, const Timing& after,
                   double threshold_percent, size_t num_benchmarks);

// Runs on different machines are shown, and have no regressions.
Changes Compare(const TimedRun& before, const TimedRun& after,
                double threshold_percent);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_TIMING_CHANGES_H_
