// Cuts one case out of its file, for reading.

#ifndef CONFORMANCE_EXPLAIN_EXCERPT_H_
#define CONFORMANCE_EXPLAIN_EXCERPT_H_

#include <string>
#include <vector>

#include "conformance/runner/corpus/corpus.h"

namespace tracespec::runner {

// The source of the case, and of the top-level definitions that it uses. It
// leaves out imports, and whatever the excerpt of `already_shown` has.
std::string Excerpt(const Case& test, const Case* already_shown = nullptr);

// What the comments at the end of its standalone program say.
std::vector<std::string> ExpectedOutcome(const Corpus& corpus,
                                         const Case& test);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_EXCERPT_H_
