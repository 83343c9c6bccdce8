// Results in short, for people.

#ifndef CONFORMANCE_RESULTS_SUMMARY_H_
#define CONFORMANCE_RESULTS_SUMMARY_H_

#include <string>

#include "conformance/results/results.h"

namespace tracespec::results {

// Why cases were skipped, the scores by area, and how far the errors got.
std::string AsText(const Results& results);
// "N passed, N failed, N skipped"
std::string CountsLine(const Results& results);

// The scores by area and the first failures.
std::string AsMarkdown(const Results& results);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_SUMMARY_H_
