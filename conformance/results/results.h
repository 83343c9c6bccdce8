// How a run went, in the form that is stored: see docs/results.md.

#ifndef CONFORMANCE_RESULTS_RESULTS_H_
#define CONFORMANCE_RESULTS_RESULTS_H_

#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/implementation.h"
#include "conformance/runner/json.h"
#include "conformance/runner/verdict.h"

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

  std::string area() const { return id.substr(0, id.find('/')); }
  Status status() const { return verdict.status; }
};

Entry EntryOf(const runner::CaseResult& result);

struct Results {
  runner::Identity implementation;
  std::vector<Entry> cases;

  std::string title() const;  // The implementation's name and version.
};

struct Score;
runner::Json ToJson(const Entry& entry);
runner::Json ToJson(const Score& score);

std::string AsJson(const Results& results);
// Throws InputError, which names `path`, for text that is no results.
Results ParseResults(std::string_view text, std::string_view path);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_RESULTS_H_
