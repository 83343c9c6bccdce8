#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "benchmarks/suite.h"
#include "conformance/runner/files.h"
#include "reference/core/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kResultsFormat = "1";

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
      Format("--benchmark_min_time={}s", options.min_time)};
  static std::string program = flags[0];  // It keeps this pointer.
  std::vector<char*> argv = {program.data(), flags[1].data(), flags[2].data()};
  int argc = argv.size();
  benchmark::Initialize(&argc, argv.data());
  benchmark::AddCustomContext("tracespec_format", std::string(kResultsFormat));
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

  // A counter of zero has no coefficient of variation, and JSON has no NaN.
  Json results() const {
    return Json::parse(
        std::regex_replace(text_.str(), std::regex(": -?NaN"), ": 0"));
  }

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

}  // namespace

ExitCode Bench(const BenchOptions& options) {
  namespace fs = std::filesystem;
  const fs::path path = options.json;
  runner::RequireWritable(options.json);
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
  const Json results = reporter.results();
  WriteRows(path, results, /*fits=*/false);
  WriteRows(fs::path(path).replace_extension(".fits.json"), results,
            /*fits=*/true);
  return kSuccess;
}

}  // namespace tracespec::command
