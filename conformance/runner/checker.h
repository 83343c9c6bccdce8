// Runs cases on an implementation and decides how each went.

#ifndef CONFORMANCE_RUNNER_CHECKER_H_
#define CONFORMANCE_RUNNER_CHECKER_H_

#include <map>
#include <vector>

#include "conformance/runner/corpus.h"
#include "conformance/runner/implementation.h"
#include "conformance/runner/verdict.h"

namespace tracespec::runner {

// What the reference's messages are held to.
enum class SnapshotPolicy { kRequired, kIfPresent, kIgnored };

class Checker {
 public:
  Checker(const Corpus& corpus, Implementation& implementation,
          SnapshotPolicy snapshots)
      : corpus_(corpus),
        implementation_(implementation),
        snapshots_(snapshots) {}

  // Runs the case, and its twin if need be. No case runs twice.
  CaseResult Check(const Case& test);

  // A failure for each golden and snapshot that has no case, in the files that
  // `selection` covers.
  std::vector<CaseResult> Leftovers(const Selection& selection) const;

 private:
  const Verdict& VerdictOf(const Case& test);
  Verdict RunAgainstGolden(const Case& test);
  void RequireTwin(const Case& test, Verdict& verdict);
  void RequireSnapshot(const Case& test, Verdict& verdict) const;
  bool ComparesSnapshots() const;

  const Corpus& corpus_;
  Implementation& implementation_;
  SnapshotPolicy snapshots_;
  std::map<const Case*, Verdict> verdicts_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CHECKER_H_
