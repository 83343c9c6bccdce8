// What a transform costs for each operation. The arrays are tiny, so the time
// is the machinery's. Every call traces afresh.

#include <benchmark/benchmark.h>

#include <tuple>

#include "reference/tracespec.h"

namespace ts = tracespec;

namespace {

constexpr int kOperations = 100;

ts::Array Chain(ts::Array x) {
  for (int i = 0; i < kOperations / 2; ++i) x = ts::sin(x) * x;
  return ts::sum(x);
}

template <typename Run>
void Measure(benchmark::State& state, const Run& run) {
  // Near the chain's fixed point at pi / 2, so that no value becomes subnormal.
  const ts::Array x = ts::linspace(1.569, 1.5707, 8);
  for (auto _ : state) benchmark::DoNotOptimize(run(x));
  state.counters["per_operation"] = benchmark::Counter(
      kOperations, benchmark::Counter::kIsIterationInvariantRate |
                       benchmark::Counter::kInvert);
}

void Plain(benchmark::State& state) { Measure(state, Chain); }

void Traced(benchmark::State& state) {
  Measure(state, [](const ts::Array& x) { return ts::make_jaxpr(Chain)(x); });
}

void Jvp(benchmark::State& state) {
  Measure(state, [](const ts::Array& x) {
    return ts::jvp(Chain, std::tuple(x), std::tuple(x));
  });
}

void Grad(benchmark::State& state) { Measure(state, ts::grad(Chain)); }

BENCHMARK(Plain);
BENCHMARK(Traced);
BENCHMARK(Jvp);
BENCHMARK(Grad);

}  // namespace

BENCHMARK_MAIN();
