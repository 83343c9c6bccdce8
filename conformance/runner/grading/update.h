// Writes goldens and snapshots into a corpus's folder.
//
// A file is replaced in one step. It keeps the entries of the cases that were
// not chosen or did not pass, and loses those of cases that are gone.

#ifndef CONFORMANCE_RUNNER_GRADING_UPDATE_H_
#define CONFORMANCE_RUNNER_GRADING_UPDATE_H_

#include <functional>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/verdict.h"

namespace tracespec::runner {

// Records goldens, and tells `on_result` of each case: it fails if recording is
// refused. In a later edition, only what differs is stored, in its overlay.
// Throws InputError unless `jax` is a release of JAX.
void Record(const Corpus& corpus, const Selection& selection,
            Implementation& jax,
            const std::function<void(const CaseResult&)>& on_result);

// Stores the messages in the reference's `results`.
void Bless(const Corpus& corpus, const std::vector<CaseResult>& results);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_UPDATE_H_
