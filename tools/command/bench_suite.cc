#include "tools/command/bench_suite.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "benchmarks/suite.h"
#include "conformance/results/timings.h"
#include "conformance/runner/support/child_process.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

using runner::Json;

Json TimeInThisProcess(const BenchOptions& options) {
  ChooseBackend(options.backend);
  benchmarks::RegisterSuite(options.handicap);
  std::ostringstream text, complaints;
  benchmark::JSONReporter reporter;
  reporter.SetOutputStream(&text);
  reporter.SetErrorStream(&complaints);
  if (benchmark::RunSpecifiedBenchmarks(&reporter, options.filter) == 0) {
    throw runner::InputError(
        Format("'{}' matches no benchmark; their names start with overhead/ or "
               "scaling/",
               options.filter));
  }
  return results::ParseBenchmarkJson(text.str());
}

Json TimeInAnotherProcess(const BenchOptions& options, int repetitions) {
  using runner::ShellQuote;
  runner::ChildProcess child(Format(
      "exec {} bench --share --no-history --backend {} --handicap {} "
      "--repetitions {} --min-time {} -- {}",
      ShellQuote(std::filesystem::read_symlink("/proc/self/exe").string()),
      ShellQuote(options.backend), options.handicap, repetitions,
      options.min_time, ShellQuote(options.filter)));
  try {
    constexpr std::chrono::days kPatience(20);
    return results::ParseBenchmarkJson(child.Receive(kPatience));
  } catch (const runner::ChildError& error) {
    throw runner::InputError(Format("a process that times the suite {}\n{}",
                                    error.what(), child.output()));
  }
}

void PrintTable(const Json& run) {
  constexpr std::string_view kRow =
      "{:<44}{:>14}{:>11}{:>9}{:>13}{:>11}{:>12}\n";
  std::cout << Format(kRow, "", "a call, us", "ns_per_op", "ratio",
                      "allocations", "equations", "peak_bytes");
  const Json medians = results::WithOneRowEach(run);
  for (const Json& row : medians["benchmarks"]) {
    const auto cell = [&](const char* field, int digits) {
      return Format("{:.{}f}", row.at(field).get<double>(), digits);
    };
    std::cout << Format(kRow, runner::StringField(row, "name"),
                        cell("real_time", 2), cell("ns_per_op", 0),
                        cell("ratio", 2), cell("allocations", 0),
                        cell("equations", 0), cell("peak_bytes", 0));
  }
}

}  // namespace

Json TimeSuite(const BenchOptions& options) {
  const std::vector<int> shares = SharesOfRepetitions(options);
  const auto announce = [&](size_t i) {
    std::cerr << Format("timing in process {} of {}\n", i + 1, shares.size());
  };
  announce(0);
  Json run = TimeInThisProcess(options);
  auto& rows = run["benchmarks"].get_ref<Json::array_t&>();
  for (size_t i = 1; i < shares.size(); ++i) {
    announce(i);
    const Json share = TimeInAnotherProcess(options, shares[i]);
    for (const Json& row : share["benchmarks"]) {
      if (row["run_type"] == "iteration") rows.push_back(row);
    }
  }
  std::ranges::stable_sort(rows, {}, [](const Json& row) {
    return std::pair(row.value("family_index", 0),
                     row.value("per_family_instance_index", 0));
  });
  PrintTable(run);
  return run;
}

void AnswerWithShareOfSuite(const BenchOptions& options) {
  std::ofstream(Format("/dev/fd/{}", runner::ChildProcess::kRepliesFd))
      << runner::DumpLine(TimeInThisProcess(options)) << "\n";
}

}  // namespace tracespec::command
