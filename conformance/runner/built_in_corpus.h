// The corpus that is compiled into the program. embed.sh generates the files.

#ifndef CONFORMANCE_RUNNER_BUILT_IN_CORPUS_H_
#define CONFORMANCE_RUNNER_BUILT_IN_CORPUS_H_

#include "conformance/runner/support/files.h"

namespace tracespec::runner {

// Where the corpus lies in a checkout.
inline constexpr char kCorpusFolder[] = "conformance/cases";

Files BuiltInFiles();

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_BUILT_IN_CORPUS_H_
