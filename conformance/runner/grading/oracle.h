// Asks JAX about one case. Recording stores the answer, and a replay
// compares it with what is stored, so the two can't drift apart.

#ifndef CONFORMANCE_RUNNER_GRADING_ORACLE_H_
#define CONFORMANCE_RUNNER_GRADING_ORACLE_H_

#include <optional>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/compare.h"
#include "conformance/runner/grading/verdict.h"

namespace tracespec::runner {

struct Observation {
  Outcome outcome;  // Of the case itself, even if it has a witness.
  Golden golden;
  // Set if JAX does not do what the case claims. There is no golden then.
  std::optional<Difference> refusal;
};

Observation Observe(const Case& test, Implementation& jax);

// For an overlay: std::nullopt if JAX still does what `base` says, which may be
// null. It runs the case only once if so, and JAX may have reworded its error.
std::optional<Observation> ObserveChange(const Case& test, const Golden* base,
                                         Implementation& jax);

// Passes if recording again would give `golden`, which must not be stale.
Verdict Replay(const Case& test, const Golden& golden, Implementation& jax);

// Whether the corpus's edition has changed the outcome of an older case. Its
// snapshot is of its first edition, and so does not count.
bool HasChanged(const Corpus& corpus, const Case& test);

// Whether it is a deviation's, and JAX agrees with the witness.
bool IsMended(const Golden& golden);

// Whether `outcome` is the one that `golden` stores as JAX's own.
bool RepeatsJax(const Case& test, const Golden& golden, const Outcome& outcome,
                Criteria criteria);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_ORACLE_H_
