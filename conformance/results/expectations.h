// The list of an implementation's known failures: see docs/results.md.

#ifndef CONFORMANCE_RESULTS_EXPECTATIONS_H_
#define CONFORMANCE_RESULTS_EXPECTATIONS_H_

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/results/results.h"

namespace tracespec::results {

// How a run departs from the list.
struct Surprise {
  enum class Kind { kNewFailure, kUnexpectedPass, kStaleLine };

  Kind kind;
  std::string id;
  std::string text;  // One line for people.
};

class Expectations {
 public:
  // `known` has the id of every case of the corpus, whether it is run or not.
  // Throws InputError for a format that it does not know.
  Expectations(std::string path, std::string_view text,
               std::set<std::string> known);

  bool Lists(const std::string& id) const { return first_line_.contains(id); }
  std::vector<Surprise> Surprises(const Results& results) const;
  // The text for which `results` have no surprise. It keeps comments, and the
  // lines of cases that were not run.
  std::string Updated(const Results& results) const;
  // For JUnit: only a surprise is a failure.
  Results Judged(Results results) const;

 private:
  struct Line {
    std::string text;
    std::string id;  // Empty for a comment or a blank line.
  };

  // Why each line that must go is wrong, by its index.
  std::map<size_t, Surprise> WrongLines(const Results& results) const;

  std::string path_;
  std::set<std::string> known_;
  std::string byte_order_mark_;
  std::string line_end_;
  std::vector<Line> lines_;
  std::map<std::string, size_t> first_line_;
};

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_EXPECTATIONS_H_
