#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "benchmarks/suite.h"
#include "conformance/results/timings.h"
#include "conformance/runner/support/files.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

using Json = nlohmann::ordered_json;

std::string ProcessorName() {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "unknown";
}

// Google Benchmark has no other way to take these.
void Configure(const BenchOptions& options) {
  std::vector<std::string> flags = {
      "tracespec", Format("--benchmark_repetitions={}", options.repetitions),
      Format("--benchmark_min_time={}s", options.min_time),
      // The repetitions then see the machine's slow spells, as another run's
      // will.
      Format("--benchmark_enable_random_interleaving={}",
             options.repetitions > 1)};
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

// Prints the usual table, and keeps the JSON.
class Reporter final : public benchmark::ConsoleReporter {
 public:
  Reporter() : ConsoleReporter(OO_Tabular) { json_.SetOutputStream(&text_); }

  bool ReportContext(const Context& context) override {
    return json_.ReportContext(context) &&
           ConsoleReporter::ReportContext(context);
  }
  void ReportRuns(const std::vector<Run>& runs) override {
    json_.ReportRuns(runs);
    ConsoleReporter::ReportRuns(runs);
  }
  void Finalize() override { json_.Finalize(); }

  Json json() const { return results::ParseBenchmarkJson(text_.str()); }

 private:
  benchmark::JSONReporter json_;
  std::ostringstream text_;
};

// A fit has no time, so a dashboard would chart it as an empty series.
bool IsFit(const Json& row) {
  return row.contains("big_o") || row.contains("rms");
}

void WriteRows(const std::string& path, Json results, bool fits) {
  Json rows = Json::array();
  for (const Json& row : results["benchmarks"]) {
    if (IsFit(row) == fits) rows.push_back(row);
  }
  // Fits from an earlier run must not pass for this one's.
  if (rows.empty()) return runner::RemoveFile(path);
  results["benchmarks"] = std::move(rows);
  runner::WriteFile(path, results.dump(2) + "\n");
  std::cout << "wrote " << path << "\n";
}

// Empty for none.
std::string HistoryPath(const BenchOptions& options) {
  namespace fs = std::filesystem;
  if (options.no_history || !options.history.empty()) return options.history;
  const fs::path beside = options.json.starts_with("/dev/") ? "" : options.json;
  return beside.parent_path() / "benchmark-history.jsonl";
}

// Appending to some other file would damage it.
void RequireHistory(const std::string& path, const std::string& json) {
  namespace fs = std::filesystem;
  runner::RequireWritable(path);
  if (fs::weakly_canonical(fs::absolute(path)) ==
      fs::weakly_canonical(fs::absolute(json)))
    throw runner::InputError("--json and --history must name different files");
  if (!fs::is_regular_file(path)) return;
  const std::string text = runner::ReadFile(path);
  if (!results::CanExtend(text))
    throw runner::InputError(
        Format("{} is no benchmark history, so it is left as it is", path));
}

}  // namespace

ExitCode Bench(const BenchOptions& options) {
  namespace fs = std::filesystem;
  const fs::path path = options.json;
  runner::RequireWritable(options.json);
  const std::string history = HistoryPath(options);
  if (!history.empty()) RequireHistory(history, options.json);
  ChooseBackend(options.backend);
  Configure(options);
  benchmarks::RegisterSuite();

  Reporter reporter;
  std::ostringstream complaints;
  reporter.SetErrorStream(&complaints);
  if (benchmark::RunSpecifiedBenchmarks(&reporter, options.filter) == 0) {
    throw runner::InputError(
        Format("'{}' matches no benchmark; their names start with overhead/ or "
               "scaling/",
               options.filter));
  }
  const Json run = reporter.json();
  WriteRows(path, run, /*fits=*/false);
  WriteRows(fs::path(path).replace_extension(".fits.json"), run,
            /*fits=*/true);
  if (!history.empty()) {
    runner::AppendLine(history, results::HistoryLine(run));
    std::cout << "extended " << history << "\n";
  }
  return kSuccess;
}

}  // namespace tracespec::command
