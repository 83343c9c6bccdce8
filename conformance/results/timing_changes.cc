#include "conformance/results/timing_changes.h"

#include "conformance/results/statistics.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

constexpr double kSignificance = 0.05;

// Whether samples of those sizes would be significant if they did not overlap.
bool CanBeSignificant(size_t one, size_t other) {
  double ways = 1;
  for (size_t i = 1; i <= one && 2 / ways >= kSignificance; ++i)
    ways *= static_cast<double>(other + i) / i;
  return 2 / ways < kSignificance;
}

std::string Heading(const TimedRun& run) {
  return Format("{} ({})", run.commit.substr(0, 12), run.date);
}

}  // namespace

Shift ShiftBetween(const Timing& before, const Timing& after,
                   double threshold_percent) {
  Shift shift = {Shift::Kind::kSame,
                 Median(after.microseconds) / Median(before.microseconds),
                 RankTest(before.microseconds, after.microseconds)};
  const double least = 1 + threshold_percent / 100;
  if (!CanBeSignificant(before.microseconds.size(),
                        after.microseconds.size())) {
    shift.kind = Shift::Kind::kTooFewRepetitions;
  } else if (shift.p_value < kSignificance && shift.ratio > least) {
    shift.kind = Shift::Kind::kSlower;
  } else if (shift.p_value < kSignificance && shift.ratio < 1 / least) {
    shift.kind = Shift::Kind::kFaster;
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
    const Shift shift =
        ShiftBetween(earlier->second, timing, threshold_percent);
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
        Format("  p={:.3f}{}\n", shift.p_value,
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
