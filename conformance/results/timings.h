// Runs of `tracespec bench`, read from Google Benchmark's JSON: see
// docs/benchmarks.md.

#ifndef CONFORMANCE_RESULTS_TIMINGS_H_
#define CONFORMANCE_RESULTS_TIMINGS_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/support/json.h"

namespace tracespec::results {

inline constexpr const char* kTimingsFormat = "1";

struct Timing {
  std::vector<double> microseconds;  // One for each repetition.
  // The same over the calibration's time. Older runs have none.
  std::vector<double> calibrated;
  std::map<std::string, double> counters;  // The medians.
};

struct TimedRun {
  std::string date;
  std::string commit;
  // The host, its processor, the backend and any implementation's name. Times
  // compare only if it is equal.
  std::string machine;
  // Its name and version, or empty for the reference's own suite.
  std::string implementation;
  std::map<std::string, Timing> timings;
};

// Whether the text starts as a file of `bench` does: one run, or a history.
bool IsTimings(std::string_view text);

struct History {
  std::vector<TimedRun> runs;  // As the file has them, which is oldest first.
  std::vector<std::string> warnings;
};

// A run's JSON is a history of one. A line that an interrupted run cut short is
// left out with a warning. Other damage throws InputError, which names `path`.
History ParseHistory(std::string_view text, std::string_view path);

// Reads as zero the NaNs that Google Benchmark writes, which JSON does not
// have.
runner::Json ParseBenchmarkJson(std::string_view text);

// Whether a file with that text is a history, or empty.
bool CanExtend(std::string_view text);
// Dashboards take each row for a series. So a benchmark's repetitions become
// one row of medians, with the repetitions in its field `samples`.
runner::Json WithOneRowEach(const runner::Json& run);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_TIMINGS_H_
