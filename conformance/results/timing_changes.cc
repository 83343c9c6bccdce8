#include "conformance/results/timing_changes.h"

#include <algorithm>

#include "conformance/results/statistics.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

constexpr double kSignificance = 0.05;

// What the rank test gives for samples of those sizes that do not overlap.
double LeastPValue(size_t one, size_t other) {
  double ways = 1;
  for (size_t i = 1; i <= one; ++i) ways *= static_cast<double>(other + i) / i;
  return 2 / ways;
}

std::string RisenCount(const Timing& before, const Timing& after,
                       double least_ratio) {
  for (const char* name : {"equations", "allocations"}) {
    if (!before.counters.contains(name) || !after.counters.contains(name))
      continue;
    const double was = before.counters.at(name), is = after.counters.at(name);
    if (is > was * least_ratio) return Format("{} {} -> {}", name, was, is);
  }
  return "";
}

// From the middle half of one to that of the other. A load that the calibration
// feels less also spreads the samples, and so narrows this.
double Gap(std::span<const double> low, std::span<const double> high) {
  return Quantile(high, 0.25) / Quantile(low, 0.75);
}

std::string Heading(const TimedRun& run) {
  return Format("{} ({})",
                run.implementation.empty() ? run.commit.substr(0, 12)
                                           : run.implementation,
                run.date);
}

}  // namespace

Shift ShiftBetween(const Timing& before, const Timing& after,
                   double threshold_percent, size_t num_benchmarks) {
  const bool is_calibrated =
      !before.calibrated.empty() && !after.calibrated.empty();
  const auto samples =
      is_calibrated ? &Timing::calibrated : &Timing::microseconds;
  const std::vector<double>&earlier = before.*samples, &later = after.*samples;
  const double least = 1 + threshold_percent / 100;
  Shift shift = {Shift::Kind::kSame, Median(later) / Median(earlier),
                 RankTest(earlier, later), RisenCount(before, after, least)};
  // Bonferroni's correction. A few repetitions could never meet it, and need
  // only not overlap.
  const double best = LeastPValue(earlier.size(), later.size());
  const bool is_sure =
      shift.p_value <= std::max(kSignificance / num_benchmarks, 1.001 * best);
  if (!shift.risen_count.empty()) {
    shift.kind = Shift::Kind::kSlower;
  } else if (best >= kSignificance) {
    shift.kind = Shift::Kind::kTooFewRepetitions;
  } else if (is_sure &&
             std::max(Gap(earlier, later), Gap(later, earlier)) > least) {
    shift.kind = shift.ratio > 1 ? Shift::Kind::kSlower : Shift::Kind::kFaster;
  }
  return shift;
}

Changes Compare(const TimedRun& before, const TimedRun& after,
                double threshold_percent) {
  Changes changes = {Format("{} -> {}\n\n", Heading(before), Heading(after))};
  const bool is_same_machine = before.machine == after.machine;
  int improvements = 0, unjudged = 0, too_few = 0;
  for (const auto& [name, timing] : after.timings) {
    const auto earlier = before.timings.find(name);
    if (earlier == before.timings.end()) {
      changes.text += Format("{:<44} only in the second run\n", name);
      ++unjudged;
      continue;
    }
    const Shift shift = ShiftBetween(earlier->second, timing, threshold_percent,
                                     after.timings.size());
    changes.text +=
        Format("{:<44} {:>13.3f} -> {:>13.3f} us {:>+8.1f}%", name,
               Median(earlier->second.microseconds),
               Median(timing.microseconds), 100 * (shift.ratio - 1));
    too_few += shift.kind == Shift::Kind::kTooFewRepetitions;
    if (!is_same_machine || shift.kind == Shift::Kind::kTooFewRepetitions) {
      ++unjudged;
      changes.text += "\n";
      continue;
    }
    changes.regressions += shift.kind == Shift::Kind::kSlower;
    improvements += shift.kind == Shift::Kind::kFaster;
    changes.text +=
        Format("  {}{}\n",
               shift.risen_count.empty() ? Format("p={:.4f}", shift.p_value)
                                         : shift.risen_count,
               shift.kind == Shift::Kind::kSlower   ? "  REGRESSION"
               : shift.kind == Shift::Kind::kFaster ? "  improvement"
                                                    : "");
  }
  for (const auto& [name, timing] : before.timings) {
    if (after.timings.contains(name)) continue;
    changes.text += Format("{:<44} only in the first run\n", name);
    ++unjudged;
  }
  if (!is_same_machine) {
    changes.text += Format(
        "\nthe runs are from different machines, so nothing is judged:\n  {}\n "
        " {}\n",
        before.machine, after.machine);
  } else if (too_few > 0) {
    changes.text +=
        "\nthe rank test needs at least 4 repetitions in each run; see `bench "
        "--repetitions`\n";
  }
  changes.text += Format("\n{} regressions, {} improvements, {} not judged\n",
                         changes.regressions, improvements, unjudged);
  return changes;
}

}  // namespace tracespec::results
