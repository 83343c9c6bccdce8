// The list of where an implementation is known to fall short: see
// docs/results.md.

#ifndef CONFORMANCE_RESULTS_EXPECTATIONS_H_
#define CONFORMANCE_RESULTS_EXPECTATIONS_H_

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/results/results.h"
#include "conformance/results/shortfall.h"

namespace tracespec::results {

// How a run departs from the list.
struct Surprise {
  std::string id;
  std::string text;  // One line for people.
};

class Expectations {
 public:
  // `known` has the id of every case of the corpus, whether it is run or not.
  // Throws InputError for a format that it does not know.
  Expectations(std::string path, std::string_view text,
               std::set<std::string> known);

  // Format 1 has only the failures, and does not say how each fails.
  bool lists_only_failures() const { return lists_only_failures_; }
  bool Expects(const Entry& entry) const;
  bool ListsAsFailure(const std::string& id) const;
  std::optional<Surprise> SurpriseAt(const Entry& entry) const;
  std::vector<Surprise> Surprises(const Results& results) const;

  // The text, in the newest format, for which `results` have no surprise. It
  // keeps comments, and what it says of cases that were not run.
  std::string Updated(const Results& results) const;

  // For JUnit: only a surprise is a failure.
  Results Judged(Results results) const;

 private:
  struct Line {
    std::string text;
    std::string subject;  // An id, or `AREA/FILE/*`. Empty for a comment or a
                          // blank line.
    std::optional<Shortfall> shortfall;  // Without one, any failure will do.
    std::string comment;
    std::vector<std::string>
        ids;  // The known cases that it covers, and no line before it does.
  };
  using Shortfalls = std::map<std::string, Shortfall>;

  void AddLine(std::string_view text);
  std::optional<Surprise> WhyStale(size_t index) const;
  std::string LinesFor(Shortfalls cases) const;

  std::string path_;
  std::set<std::string> known_;
  std::string byte_order_mark_;
  std::string line_end_;
  bool lists_only_failures_ = true;
  std::vector<Line> lines_;
  std::map<std::string, size_t> line_of_;
};

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_EXPECTATIONS_H_
