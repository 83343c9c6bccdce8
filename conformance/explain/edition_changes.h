// What differs between editions, from the reference's switches and the corpus.

#ifndef CONFORMANCE_EXPLAIN_EDITION_CHANGES_H_
#define CONFORMANCE_EXPLAIN_EDITION_CHANGES_H_

#include <string>

#include "conformance/runner/corpus/corpus.h"

namespace tracespec::runner {

// docs/edition-changes.md
std::string EditionChangesAsMarkdown(const Corpus& corpus);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_EDITION_CHANGES_H_
