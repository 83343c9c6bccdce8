#include <iostream>

#include "conformance/results/changes.h"
#include "conformance/runner/files.h"
#include "tools/command/commands.h"

namespace tracespec::command {

ExitCode Diff(const std::string& before, const std::string& after) {
  const results::Results first =
      results::ParseResults(runner::ReadFile(before), before);
  const results::Changes changes =
      Compare(first, results::ParseResults(runner::ReadFile(after), after));
  std::cout << changes.text;
  return changes.regressions == 0 ? kSuccess : kFailure;
}

}  // namespace tracespec::command
