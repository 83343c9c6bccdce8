// Runs cases on an implementation and decides how each went.

#ifndef CONFORMANCE_RUNNER_GRADING_CHECKER_H_
#define CONFORMANCE_RUNNER_GRADING_CHECKER_H_

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/declared_lacks.h"
#include "conformance/runner/grading/verdict.h"

namespace tracespec::runner {

// What the reference's messages are held to.
enum class SnapshotPolicy { kRequired, kIfPresent, kIgnored };

class Checker {
 public:
  Checker(const Corpus& corpus, Implementation& implementation,
          SnapshotPolicy snapshots, Criteria criteria = {})
      : corpus_(corpus),
        implementation_(implementation),
        snapshots_(snapshots),
        criteria_(criteria),
        is_reference_(implementation.identity().is_reference) {}

  // Runs the case, and its twin if need be. No case runs twice.
  CaseResult Check(const Case& test) { return Check(test, implementation_); }
  // The same on another instance of the implementation. Threads may call this
  // at once, each with its own.
  CaseResult Check(const Case& test, Implementation& instance);

  // A failure for each golden and snapshot that has no case, in the files that
  // `selection` covers.
  std::vector<CaseResult> Leftovers(const Selection& selection) const;

 private:
  using Verdicts = std::map<Level, Verdict>;
  struct Slot {
    std::mutex mutex;  // Held while the case runs.
    Verdicts verdicts;
  };

  // At both levels, and as if the level `semantics` left nothing out.
  const Verdicts& VerdictsOf(const Case& test, Implementation& instance);
  Verdicts RunAgainstGolden(const Case& test, Implementation& instance);
  Verdict Judge(const Case& test, const Golden& golden, const Outcome& outcome,
                const Identity& who, Level level);
  void RequireTwin(const Case& test, Implementation& instance,
                   Verdict& verdict);
  void RequireSnapshot(const Case& test, Verdict& verdict) const;
  bool ComparesSnapshots() const;

  const Corpus& corpus_;
  Implementation& implementation_;
  SnapshotPolicy snapshots_;
  Criteria criteria_;
  DeclaredLacks declared_lacks_;
  const bool is_reference_;
  std::mutex slots_mutex_;
  std::map<const Case*, Slot> slots_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_CHECKER_H_
