// Finds what some failing cases share that the passing ones lack.

#ifndef CONFORMANCE_RESULTS_SUSPECTS_H_
#define CONFORMANCE_RESULTS_SUSPECTS_H_

#include <set>
#include <string>
#include <vector>

namespace tracespec::results {

// The names and labels of one case.
using Marks = std::set<std::string>;
using MarkedCases = std::vector<const Marks*>;

// A few marks, and how many cases have all of them.
struct Suspect {
  bool Fits(const Marks& of_case) const;
  // The share of those cases that fail.
  double precision() const {
    return static_cast<double>(failing) / (failing + passing);
  }

  std::vector<std::string> marks;
  int failing = 0;
  int passing = 0;
};

// The suspect that best accounts for many of `failing` and few of `passing`.
Suspect PrimeSuspect(const MarkedCases& failing, const MarkedCases& passing);
// Of those that all of `failing` fit, one that few of `passing` do. It may have
// no marks.
Suspect CommonSuspect(const MarkedCases& failing, const MarkedCases& passing);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_SUSPECTS_H_
