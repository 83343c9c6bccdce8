#include "benchmarks/suite.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <map>
#include <string>

#include "benchmarks/heap.h"
#include "benchmarks/pairing.h"
#include "benchmarks/subjects.h"
#include "reference/devices/backend.h"

namespace tracespec::benchmarks {
namespace {

bool HasDeviceClock() {
  return CurrentBackend().TimeOnDevice([] {}).has_value();
}

// Google Benchmark's own loop. It returns the seconds that it took.
double TimeIterations(benchmark::State& state, const Work& call) {
  using Clock = std::chrono::steady_clock;
  if (HasDeviceClock()) {
    double total = 0;
    for (auto _ : state) {
      const double one = CurrentBackend().TimeOnDevice(call).value_or(0);
      state.SetIterationTime(one);
      total += one;
    }
    return total;
  }
  const Clock::time_point start = Clock::now();
  for (auto _ : state) call();
  return std::chrono::duration<double>(Clock::now() - start).count();
}

benchmark::UserCounters ExactCounts(const Subject& subject) {
  const HeapUse heap = MeasureHeap([&] { subject.transformed(subject.input); });
  return {{"allocations", heap.allocations},
          {"peak_bytes", heap.peak_bytes},
          {"equations", subject.CountEquations()}};
}

// One family's benchmarks.
class Measurement {
 public:
  Measurement(const Family& family, double handicap_percent)
      : family_(&family), handicap_percent_(handicap_percent) {}

  void operator()(benchmark::State& state) {
    const Subject subject = family_->make(state.range());
    const auto call_of = [&](const ArrayFunction& f) -> Work {
      return [&] { benchmark::DoNotOptimize(f(subject.input)); };
    };
    const Work call =
        Handicapped(call_of(subject.transformed), handicap_percent_);
    call();
    const double seconds = TimeIterations(state, call);
    const Ratios ratios =
        TimeInTurns(call, call_of(subject.untransformed), seconds);

    benchmark::UserCounters& counts = counts_[state.range()];
    if (counts.empty()) counts = ExactCounts(subject);
    state.counters = counts;
    state.counters["ratio"] = ratios.to_untransformed;
    state.counters["calibrated"] = ratios.to_calibration;
    state.counters["ns_per_op"] =
        1e9 * seconds / state.iterations() / subject.operations;
    state.SetComplexityN(state.range());
  }

 private:
  const Family* family_;
  double handicap_percent_;
  std::map<int64_t, benchmark::UserCounters> counts_;  // By size.
};

void Register(std::string_view group, const Family& family,
              double handicap_percent) {
  auto* registered = benchmark::RegisterBenchmark(
      std::string(group) + "/" + std::string(family.name),
      Measurement(family, handicap_percent));
  registered->Unit(benchmark::kMicrosecond);
  if (HasDeviceClock()) registered->UseManualTime();
  for (const int64_t size : family.sizes) registered->Arg(size);
  if (family.sizes.size() > 1) registered->Complexity();
}

}  // namespace

void RegisterSuite(double handicap_percent) {
  for (const Family& family : OverheadFamilies())
    Register("overhead", family, handicap_percent);
  for (const Family& family : ScalingFamilies())
    Register("scaling", family, handicap_percent);
}

}  // namespace tracespec::benchmarks
