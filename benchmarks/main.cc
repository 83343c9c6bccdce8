// The suite with Google Benchmark's own command line.

#include <benchmark/benchmark.h>

#include "benchmarks/suite.h"

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  tracespec::benchmarks::RegisterSuite();
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
