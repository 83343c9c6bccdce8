// Counts of how cases went.

#ifndef CONFORMANCE_RESULTS_SCORES_H_
#define CONFORMANCE_RESULTS_SCORES_H_

#include <map>
#include <string>

#include "conformance/results/results.h"

namespace tracespec::results {

struct Score {
  void Add(const Entry& entry, const runner::Verdict& verdict);

  int passed = 0;
  int failed = 0;
  int skipped = 0;
  int unsupported = 0;  // Of the skipped.

  // The rest leaves out the skipped cases.
  int values = 0;
  int right_values = 0;
  int errors = 0;
  // The errors that reached each step.
  int rejects = 0;
  int right_classes = 0;
  int right_names = 0;
  int with_names = 0;  // The errors whose cases list any.
};

Score TotalScore(const Results& results);
Score TotalScore(const Results& results, runner::Level level);
std::map<std::string, Score> ScoresByArea(const Results& results);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_SCORES_H_
