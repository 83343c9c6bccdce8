// Every subject as a Google Benchmark.

#ifndef BENCHMARKS_SUITE_H_
#define BENCHMARKS_SUITE_H_

namespace tracespec::benchmarks {

// Call it once.
void RegisterSuite();

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_SUITE_H_
