#include "benchmarks/suite.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <string>

#include "benchmarks/heap.h"
#include "benchmarks/subjects.h"
#include "reference/devices/backend.h"

namespace tracespec::benchmarks {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

bool HasDeviceClock() {
  return CurrentBackend().TimeOnDevice([] {}).has_value();
}

Seconds TimeOf(const std::function<void()>& work) {
  if (const std::optional<double> seconds = CurrentBackend().TimeOnDevice(work))
    return Seconds(*seconds);
  const Clock::time_point start = Clock::now();
  work();
  return Clock::now() - start;
}

Seconds TimeOfOneCall(const ArrayFunction& f, const Array& x, Seconds budget) {
  Seconds total{};
  int64_t calls = 0;
  do {
    total += TimeOf([&] {
      for (int64_t batch = 1 + calls / 8; batch > 0; --batch, ++calls)
        benchmark::DoNotOptimize(f(x));
    });
  } while (total < budget);
  return total / calls;
}

void Measure(benchmark::State& state, const Family& family) {
  const Subject subject = family.make(state.range());
  const auto call = [&] {
    benchmark::DoNotOptimize(subject.transformed(subject.input));
  };
  call();

  Seconds elapsed{};
  if (HasDeviceClock()) {
    for (auto _ : state) {
      const Seconds one = TimeOf(call);
      state.SetIterationTime(one.count());
      elapsed += one;
    }
  } else {
    elapsed = TimeOf([&] {
      for (auto _ : state) call();
    });
  }
  const Seconds each = elapsed / state.iterations();

  // Straight afterwards, so that both times see the machine in the same state.
  state.counters["ratio"] =
      each / TimeOfOneCall(subject.untransformed, subject.input, elapsed / 4);
  state.counters["ns_per_op"] = 1e9 * each.count() / subject.operations;
  const HeapUse heap = MeasureHeap(call);
  state.counters["allocations"] = heap.allocations;
  state.counters["peak_bytes"] = heap.peak_bytes;
  state.counters["equations"] = subject.CountEquations();
  state.SetComplexityN(state.range());
}

void Register(std::string_view group, const Family& family) {
  auto* registered = benchmark::RegisterBenchmark(
      std::string(group) + "/" + std::string(family.name),
      [&family](benchmark::State& state) { Measure(state, family); });
  registered->Unit(benchmark::kMicrosecond);
  if (HasDeviceClock()) registered->UseManualTime();
  for (const int64_t size : family.sizes) registered->Arg(size);
  if (family.sizes.size() > 1) registered->Complexity();
}

}  // namespace

void RegisterSuite() {
  for (const Family& family : OverheadFamilies()) Register("overhead", family);
  for (const Family& family : ScalingFamilies()) Register("scaling", family);
}

}  // namespace tracespec::benchmarks
