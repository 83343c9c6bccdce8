// Every subject as a Google Benchmark.

#ifndef BENCHMARKS_SUITE_H_
#define BENCHMARKS_SUITE_H_

namespace tracespec::benchmarks {

// Call it once. With a handicap, each transformed call is that much slower.
void RegisterSuite(double handicap_percent = 0);

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_SUITE_H_
