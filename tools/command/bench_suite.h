// Times the reference's own suite, from C++.

#ifndef TOOLS_COMMAND_BENCH_SUITE_H_
#define TOOLS_COMMAND_BENCH_SUITE_H_

#include "conformance/runner/support/json.h"
#include "tools/command/commands.h"

namespace tracespec::command {

// Google Benchmark's JSON, with a row for each repetition. It prints a table.
runner::Json TimeSuite(const BenchOptions& options);

// What each further process of TimeSuite does.
void AnswerWithShareOfSuite(const BenchOptions& options);

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_BENCH_SUITE_H_
