// Results in short, for people.

#ifndef CONFORMANCE_RESULTS_SUMMARY_H_
#define CONFORMANCE_RESULTS_SUMMARY_H_

#include <string>

#include "conformance/results/results.h"

namespace tracespec::results {

// Why cases were skipped, the scores by area, how far the errors got, and what
// to implement next.
std::string AsText(const Results& results);
// The first causes of each kind, each with its smallest case.
std::string DescribeCauses(const std::vector<Cause>& causes,
                           const Results& results);

// Who was checked and on what terms, and the counts at both levels.
std::string LevelLines(const Results& results);

// "N passed, N failed, N skipped"
std::string CountsLine(const Results& results);

// The scores by area, the causes, what to implement next, and the failures.
std::string AsMarkdown(const Results& results);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_SUMMARY_H_
