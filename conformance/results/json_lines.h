// A history: a file to which each run adds one line of JSON.

#ifndef CONFORMANCE_RESULTS_JSON_LINES_H_
#define CONFORMANCE_RESULTS_JSON_LINES_H_

#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/support/json.h"
#include "reference/base/function_ref.h"

namespace tracespec::results {

struct JsonLines {
  std::string_view text;
  std::string_view path;
  std::string_view start;  // Of every line.
  std::string_view kind;   // What a message calls the file.
};

// Whether the text is empty, or its first line starts so.
bool StartsAsJsonLines(std::string_view text, std::string_view start);

// A line that an interrupted run cut short is left out, and adds a warning.
// Other damage, or a JsonError from `read`, throws InputError.
void ReadJsonLines(const JsonLines& file,
                   FunctionRef<void(const runner::Json&)> read,
                   std::vector<std::string>& warnings);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_JSON_LINES_H_
