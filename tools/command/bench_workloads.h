// Times benchmarks/cases on an implementation in another process.

#ifndef TOOLS_COMMAND_BENCH_WORKLOADS_H_
#define TOOLS_COMMAND_BENCH_WORKLOADS_H_

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/json.h"
#include "tools/command/commands.h"

namespace tracespec::command {

// The files of benchmarks/cases, which are built in.
runner::Files WorkloadFiles();

// Adds to `run`, which is Google Benchmark's JSON with only its context, a row
// for each repetition. A workload is timed only if its result is right. It
// returns false if one is wrong.
bool TimeWorkloads(const BenchOptions& options, runner::Json& run);

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_BENCH_WORKLOADS_H_
