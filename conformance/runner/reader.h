// Asks Python's own parser about a case file: see python/tracespec/_reader.

#ifndef CONFORMANCE_RUNNER_READER_H_
#define CONFORMANCE_RUNNER_READER_H_

#include <string>

#include "conformance/runner/case.h"
#include "conformance/runner/json.h"

namespace tracespec::runner {

// Both may be called from any thread, and throw InputError with `shown_path`
// and a line for a mistake in the file.

// The file's `cases`, one for each function, and its top-level `definitions`.
Json ReadOutline(const CaseFile& file, const std::string& shown_path);

// A request's `tree`, `arguments` and `needs`: what the case, or its witness,
// uses of the file and of libraries.
Json ReadSlice(const Case& test, bool of_witness);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_READER_H_
