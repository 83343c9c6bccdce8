#include <benchmark/benchmark.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "conformance/results/timings.h"
#include "conformance/runner/support/files.h"
#include "reference/base/format.h"
#include "tools/command/bench_suite.h"
#include "tools/command/bench_workloads.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/command/instances.h"

namespace tracespec::command {
namespace {

using runner::Json;

std::string ProcessorName() {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "unknown";
}

// Google Benchmark has no other way to take these.
void Configure(const BenchOptions& options, int repetitions) {
  std::vector<std::string> flags = {
      "tracespec", Format("--benchmark_repetitions={}", repetitions),
      Format("--benchmark_min_time={}s", options.min_time),
      // The repetitions then see the machine's slow spells, as another run's
      // will.
      Format("--benchmark_enable_random_interleaving={}", repetitions > 1)};
  static std::string program = flags[0];  // It keeps this pointer.
  std::vector<char*> argv = {program.data(), flags[1].data(), flags[2].data(),
                             flags[3].data()};
  int argc = argv.size();
  benchmark::Initialize(&argc, argv.data());
  benchmark::AddCustomContext("tracespec_format", results::kTimingsFormat);
  benchmark::AddCustomContext("commit", BuiltCommit());
  benchmark::AddCustomContext("processor", ProcessorName());
  benchmark::AddCustomContext("backend", options.backend);
}

// The date and the machine, as Google Benchmark describes them.
Json RunWithNoRows() {
  std::ostringstream text;
  benchmark::JSONReporter reporter;
  reporter.SetOutputStream(&text);
  reporter.ReportContext({});
  reporter.Finalize();
  return results::ParseBenchmarkJson(text.str());
}

// A fit has no time, so a dashboard would chart it as an empty series.
Json FitsOf(Json run) {
  std::erase_if(run["benchmarks"].get_ref<Json::array_t&>(),
                [](const Json& row) {
                  return !row.contains("big_o") && !row.contains("rms");
                });
  return run;
}

void WriteRun(const std::string& path, const Json& run) {
  // Fits from an earlier run must not pass for this one's.
  if (run["benchmarks"].empty()) return runner::RemoveFile(path);
  runner::WriteFile(
      path, run.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
  std::cout << "wrote " << path << "\n";
}

// Empty for none.
std::string HistoryPath(const BenchOptions& options) {
  namespace fs = std::filesystem;
  if (options.no_history || !options.history.empty()) return options.history;
  const fs::path beside = options.json.starts_with("/dev/") ? "" : options.json;
  return beside.parent_path() / "benchmark-history.jsonl";
}

}  // namespace

std::vector<int> SharesOfRepetitions(const BenchOptions& options) {
  constexpr int kProcesses = 3;
  std::vector<int> shares(std::min(kProcesses, options.repetitions));
  for (int i = 0; i < options.repetitions; ++i) ++shares[i % shares.size()];
  return shares;
}

ExitCode Bench(const BenchOptions& options) {
  if (options.is_share) {
    Configure(options, options.repetitions);
    AnswerWithShareOfSuite(options);
    return kSuccess;
  }
  namespace fs = std::filesystem;
  const fs::path path = options.json;
  runner::RequireWritable(options.json);
  const std::string history = HistoryPath(options);
  if (!history.empty())
    ReadHistoryToExtend(history, results::CanExtend, "benchmark",
                        {options.json});
  Configure(options, SharesOfRepetitions(options)[0]);

  const bool is_own = !LaunchOf(options.implementation, {});
  Json run = is_own ? TimeSuite(options) : RunWithNoRows();
  const bool is_right = is_own || TimeWorkloads(options, run);
  if (run["benchmarks"].empty()) {
    std::cout << "nothing could be timed\n";
    return kFailure;
  }
  if (!options.machine.empty()) run["context"]["host_name"] = options.machine;
  const Json summary = results::WithOneRowEach(run);
  WriteRun(path, summary);
  WriteRun(fs::path(path).replace_extension(".fits.json"), FitsOf(run));
  if (!history.empty()) {
    runner::AppendLine(history, runner::DumpLine(summary) + "\n");
    std::cout << "extended " << history << "\n";
  }
  return is_right ? kSuccess : kFailure;
}

}  // namespace tracespec::command
