#include "benchmarks/pairing.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "conformance/results/statistics.h"
#include "reference/devices/backend.h"

namespace tracespec::benchmarks {
namespace {

// Work of the reference's kind, with small allocations, branches and pointers.
// It has none of the reference's code, which would hide a regression there.
// Changing it makes runs incomparable with earlier ones.
void Calibration() {
  std::map<uint32_t, std::shared_ptr<std::function<uint32_t()>>> table;
  uint32_t key = 1;
  for (int i = 0; i < 256; ++i) {
    auto& entry = table[key % 61];
    key = entry ? (*entry)() + key : key * 7 + 3;
    entry = std::make_shared<std::function<uint32_t()>>(
        [key] { return key * 31 + 17; });
  }
  benchmark::DoNotOptimize(key);
}

// It stands still while another process has the core.
double ProcessorSeconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

double WallSeconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double>(now).count();
}

double SecondsOnHost(const Work& work) {
  const double start = ProcessorSeconds();
  work();
  return ProcessorSeconds() - start;
}

double SecondsOnBackend(const Work& work) {
  const std::optional<double> seconds = CurrentBackend().TimeOnDevice(work);
  return seconds ? *seconds : SecondsOnHost(work);
}

class Contestant {
 public:
  Contestant(Work work, double (*clock)(const Work&))
      : work_(std::move(work)), clock_(clock) {}

  // The seconds for one call. It learns how many calls fill a turn.
  double TakeTurn() {
    constexpr double kTurn = 1e-3, kFinest = 1e-9;
    const double total = clock_([&] {
      for (int64_t i = 0; i < calls_; ++i) work_();
    });
    const double each = std::max(total / calls_, kFinest);
    calls_ = std::clamp<int64_t>(kTurn / each, 1, 10 * calls_);
    return each;
  }

 private:
  Work work_;
  double (*clock_)(const Work&);
  int64_t calls_ = 1;
};

}  // namespace

Ratios TimeInTurns(const Work& transformed, const Work& untransformed,
                   double seconds) {
  using Clock = std::chrono::steady_clock;
  Contestant subject(transformed, SecondsOnBackend),
      plain(untransformed, SecondsOnBackend),
      calibration(Calibration, SecondsOnHost);
  std::vector<double> to_plain, to_calibration;
  const auto end = Clock::now() + std::chrono::duration<double>(seconds);
  // A long call needs a warm calibration on both sides.
  for (int i = 0; i < 3; ++i) calibration.TakeTurn();
  double before = calibration.TakeTurn();
  do {
    const double own = subject.TakeTurn(), after = calibration.TakeTurn();
    to_calibration.push_back(2 * own / (std::exchange(before, after) + after));
    to_plain.push_back(own / plain.TakeTurn());
  } while (Clock::now() < end);
  return {results::Median(to_plain), results::Median(to_calibration)};
}

Work Handicapped(Work work, double percent) {
  if (percent == 0) return work;
  // The processor's clock is too slow to read around a short call, and the
  // wall's runs on while a long one is interrupted.
  constexpr double kLongCall = 1e-4;
  work();
  const auto clock =
      SecondsOnHost(work) > kLongCall ? ProcessorSeconds : WallSeconds;
  return [work = std::move(work), percent, clock] {
    const double start = clock();
    work();
    const double end = start + (clock() - start) * (1 + percent / 100);
    while (clock() < end) benchmark::ClobberMemory();
  };
}

}  // namespace tracespec::benchmarks
