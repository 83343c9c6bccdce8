// How a run went, in the form that is stored: see docs/results.md.

#ifndef CONFORMANCE_RESULTS_RESULTS_H_
#define CONFORMANCE_RESULTS_RESULTS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/results/provenance.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/verdict.h"
#include "conformance/runner/support/json.h"

namespace tracespec::results {

using runner::Status;
using runner::Step;

// Unlike a CaseResult, it does not need the corpus.
struct Entry {
  std::string id;
  runner::Verdict verdict;
  std::string rule;  // Empty, like `kind`, if the case must be accepted.
  std::string kind;
  std::vector<std::string> fixes;
  std::string quirk;
  std::string deviation;
  // False for a rejected case that has no culprits for a message to name.
  bool lists_names = true;
  double seconds = 0;  // How long it took. The JSON leaves it out.

  std::optional<runner::Verdict> at_other_level;  // Older results lack it.

  const runner::Verdict& At(runner::Level level) const {
    return level == verdict.level || !at_other_level ? verdict
                                                     : *at_other_level;
  }
  std::string area() const { return id.substr(0, id.find('/')); }
  Status status() const { return verdict.status; }
};

Entry EntryOf(const runner::CaseResult& result);

// Failures that seem to have one origin.
struct Cause {
  std::string kind;  // As in "wrong numbers".
  std::string title;
  std::vector<std::string>
      common;       // What its cases share that most passing ones lack.
  int passing = 0;  // The passing cases that have all of that too.
  std::vector<std::string> cases;  // The smallest first.
};

// Names that the implementation lacks, and how many more cases would run with
// them.
struct NextStep {
  std::vector<std::string> names;
  int unlocks = 0;
};

struct Results {
  runner::Identity implementation;
  std::vector<Entry> cases;
  runner::Criteria criteria;
  std::vector<Cause> causes;
  std::vector<NextStep> next;
  // By name, since results may come from a tracespec with other editions.
  std::string edition{DefaultEdition().name};
  Provenance provenance;

  std::string title() const;  // The implementation's name and version.
  // What a reader must know to judge a score: the edition, the level, the
  // tolerances and the declaration. Empty if all are as usual.
  std::string terms() const;
};

// The title, and in brackets the terms if there are any.
std::string TitleWithTerms(const Results& results);

struct Score;
runner::Json ToJson(const Entry& entry);
runner::Json ToJson(const Score& score);
runner::Json ToJson(const Cause& cause);

std::string AsJson(const Results& results);
// Throws InputError, which names `path`, for text that is no results.
Results ParseResults(std::string_view text, std::string_view path);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_RESULTS_H_
