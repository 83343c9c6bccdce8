// Timing that holds on a busy machine: pieces of work take short turns, and
// each is judged by its ratio to its neighbour in time.

#ifndef BENCHMARKS_PAIRING_H_
#define BENCHMARKS_PAIRING_H_

#include <functional>

namespace tracespec::benchmarks {

using Work = std::function<void()>;

// Medians over the turns.
struct Ratios {
  double to_untransformed;
  double to_calibration;
};

// It takes about `seconds`, and at least one call of each. The time is the
// device's if the backend has a clock, and otherwise the processor's.
Ratios TimeInTurns(const Work& transformed, const Work& untransformed,
                   double seconds);

// `work`, and then as much idling as makes it that much slower.
Work Handicapped(Work work, double percent);

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_PAIRING_H_
