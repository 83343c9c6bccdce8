// The runs of `tracespec check --history`: see docs/results.md.
//
// A run's line holds only the cases whose status changed, so the file stays
// small however large the corpus is.

#ifndef CONFORMANCE_RESULTS_STATUS_HISTORY_H_
#define CONFORMANCE_RESULTS_STATUS_HISTORY_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/results/results.h"

namespace tracespec::results {

struct CheckedRun {
  // The implementation's name and its terms. Runs compare if it is equal.
  std::string series;
  std::string title;  // With the version.
  Provenance provenance;
  std::map<Status, int> counts;
  // Since the earlier runs of its series. The first has every case.
  std::map<Status, std::vector<std::string>> changed;
};

std::string SeriesOf(const Results& results);

// Whether a file with that text is such a history, or empty.
bool IsStatusHistory(std::string_view text);

// Oldest first. A line that an interrupted run cut short is left out, and adds
// a warning. Other damage throws InputError, which names `path`.
std::vector<CheckedRun> ParseStatusHistory(std::string_view text,
                                           std::string_view path,
                                           std::vector<std::string>& warnings);

// The line that adds `results` to a history.
std::string StatusHistoryLine(const std::vector<CheckedRun>& earlier,
                              const Results& results);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_STATUS_HISTORY_H_
