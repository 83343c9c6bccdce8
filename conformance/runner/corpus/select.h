// Chooses cases by the filters of the command line.

#ifndef CONFORMANCE_RUNNER_CORPUS_SELECT_H_
#define CONFORMANCE_RUNNER_CORPUS_SELECT_H_

#include <string>
#include <vector>

#include "conformance/runner/corpus/corpus.h"

namespace tracespec::runner {

// A filter that is a case's id chooses that case alone. One that is a rule's id
// chooses the cases that break or fix the rule. Any other chooses the cases
// whose id contains it, with `*` for any text. `not:FILTER` chooses the cases
// that FILTER does not. No filters choose all.
// Cases of other editions are left out. Throws InputError for a filter that
// matches nothing, or if nothing is left.
Selection Select(const Corpus& corpus, const std::vector<std::string>& filters);

// Whether all the cases of AREA/FILE are chosen. If that case file is gone,
// whether the whole corpus is.
bool CoversFile(const Corpus& corpus, const Selection& selection,
                const std::string& stem);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_SELECT_H_
