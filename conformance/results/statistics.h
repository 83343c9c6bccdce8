// Whether one sample of timings is really above another.

#ifndef CONFORMANCE_RESULTS_STATISTICS_H_
#define CONFORMANCE_RESULTS_STATISTICS_H_

#include <span>

namespace tracespec::results {

// The two-sided p-value of the Mann-Whitney test. It is exact, ties included,
// up to 60 values in all, and comes from the normal approximation beyond.
double RankTest(std::span<const double> one, std::span<const double> other);

// `values` must not be empty.
double Quantile(std::span<const double> values, double share);
inline double Median(std::span<const double> values) {
  return Quantile(values, 0.5);
}

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_STATISTICS_H_
