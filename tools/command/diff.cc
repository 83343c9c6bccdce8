#include <algorithm>
#include <iostream>

#include "conformance/results/timing_changes.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

using results::TimedRun;

results::Changes CompareTimings(const DiffOptions& options,
                                const std::string& first,
                                const std::string& second) {
  const double threshold =
      options.threshold.value_or(results::kDefaultThresholdPercent);
  std::vector<TimedRun> earlier = ReadRuns(first, options.before);
  const TimedRun after = options.after.empty()
                             ? earlier.back()
                             : ReadRuns(second, options.after).back();
  if (options.after.empty()) earlier.pop_back();
  const auto before = std::ranges::find(earlier.rbegin(), earlier.rend(),
                                        after.machine, &TimedRun::machine);
  if (before != earlier.rend()) return Compare(*before, after, threshold);
  if (!options.after.empty()) return Compare(earlier.back(), after, threshold);
  throw runner::InputError(
      Format("{} has only one run from {}; give a second file", options.before,
             after.machine));
}

}  // namespace

ExitCode Diff(const DiffOptions& options) {
  const std::string first = runner::ReadFile(options.before),
                    second = options.after.empty()
                                 ? ""
                                 : runner::ReadFile(options.after);
  results::Changes changes;
  if (results::IsTimings(first)) {
    changes = CompareTimings(options, first, second);
  } else {
    const results::Results before =
        results::ParseResults(first, options.before);
    if (options.after.empty())
      throw runner::InputError(
          "AFTER is required, unless BEFORE is a benchmark history");
    changes = Compare(before, results::ParseResults(second, options.after));
  }
  std::cout << runner::Printable(changes.text);
  return changes.regressions == 0 ? kSuccess : kFailure;
}

}  // namespace tracespec::command
