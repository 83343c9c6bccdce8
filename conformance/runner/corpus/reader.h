// Asks Python's own parser about a case file: see python/tracespec/_reader.

#ifndef CONFORMANCE_RUNNER_CORPUS_READER_H_
#define CONFORMANCE_RUNNER_CORPUS_READER_H_

#include <string>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/support/json.h"

namespace tracespec::runner {

// Both may be called from any thread, and throw InputError with `shown_path`
// and a line for a mistake in the file.

// The file's `cases`, one for each function, and its top-level `definitions`.
Json ReadOutline(const CaseFile& file, const std::string& shown_path);

// A request's `tree`, `arguments` and `needs`: what the case, or its witness,
// uses of the file and of libraries.
Json ReadSlice(const Case& test, bool of_witness);

struct Uses {
  std::vector<std::string> needs;   // Names in libraries.
  std::vector<std::string> dtypes;  // Those that it names.
  int size = 0;                     // The nodes of its syntax tree.
};
Uses ReadUses(const Case& test);

// The case as a program of its own, which sets its flags and ends with
// `remarks` as comments. With `is_flat`, the function's body moves to the top
// level if it can.
std::string ReadProgram(const Case& test,
                        const std::vector<std::string>& remarks, bool is_flat);

struct ProgramRequest {
  const Case* test;
  std::vector<std::string> remarks;
};
struct Standalone {
  std::string text;
  std::vector<std::string> needs;
};
// ReadProgram and ReadUses for many cases of one file, which is sent only once.
std::vector<Standalone> ReadPrograms(const std::vector<ProgramRequest>& cases);

// Files with one case each, which is like `test` with some part taken out. The
// smallest come first.
std::vector<std::string> ReadSmallerCases(const Case& test);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_READER_H_
