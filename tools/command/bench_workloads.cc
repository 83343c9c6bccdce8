#include "tools/command/bench_workloads.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <regex>

#include "conformance/results/statistics.h"
#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/instances.h"

namespace tracespec::command {
namespace {

using results::Median;
using runner::Json;
using runner::ValueTree;

// Libraries have their own float32 sine, and the chain has fifty in a row.
constexpr runner::Criteria kWorkloadCriteria = {runner::Level::kSemantics,
                                                /*tolerance_scale=*/100};

std::string BenchmarkNameOf(const runner::Case& test) {
  return "overhead/" + test.labels[0].second;
}

runner::Selection WorkloadsMatching(const runner::Corpus& corpus,
                                    const std::string& filter) {
  runner::Selection chosen = corpus.cases();
  try {
    const std::regex pattern(filter, std::regex::extended);
    std::erase_if(chosen, [&](const runner::Case* test) {
      return !std::regex_search(BenchmarkNameOf(*test), pattern);
    });
  } catch (const std::regex_error&) {
    chosen.clear();
  }
  if (chosen.empty()) {
    throw runner::InputError(
        Format("'{}' matches no benchmark; their names are like {}", filter,
               BenchmarkNameOf(*corpus.cases().back())));
  }
  return chosen;
}

// An adapter runs nothing but cases, so the timing is one more.
runner::Outcome RunInTurns(const runner::Case& test, int repetitions,
                           double seconds,
                           runner::Implementation& implementation) {
  runner::CaseFile file = {
      .stem = test.file->stem,
      .source = Format("{}\n\n@accepts\ndef timing():\n"
                       "    return in_turns({}, {}, {})\n",
                       test.file->source, test.labels[0].second, repetitions,
                       seconds),
      .edition = test.file->edition};
  DiscoverCases(file, file.path());
  return implementation.Run(*file.Find("timing"), {});
}

const std::vector<ValueTree>& ItemsOf(const ValueTree& value) {
  const auto* list = std::get_if<runner::Container>(&value.node);
  if (!list || list->items.empty())
    throw runner::InputError("the adapter's answer to a timing is no list");
  return list->items;
}

double TimeAt(const ValueTree& turn, size_t index) {
  const auto* time =
      std::get_if<runner::ArrayLeaf>(&ItemsOf(turn).at(index).node);
  if (!time || time->reals.size() != 1 || !(time->reals[0] > 0))
    throw runner::InputError("the adapter's answer to a timing has no times");
  return time->reals[0];
}

Json RowOfRepetition(const std::string& name, const ValueTree& turns) {
  std::vector<double> times, to_plain, to_calibration;
  for (const ValueTree& turn : ItemsOf(turns)) {
    times.push_back(TimeAt(turn, 0));
    to_plain.push_back(times.back() / TimeAt(turn, 1));
    to_calibration.push_back(times.back() / TimeAt(turn, 2));
  }
  return {{"name", name},
          {"run_name", name},
          {"run_type", "iteration"},
          {"threads", 1},
          {"iterations", times.size()},
          {"real_time", Median(times)},
          {"cpu_time", Median(times)},
          {"time_unit", "us"},
          {"ratio", Median(to_plain)},
          {"calibrated", Median(to_calibration)}};
}

struct Timed {
  bool has_rows;
  std::string line;  // What to print about it.
};

Timed AddRows(const runner::Case& test, const BenchOptions& options,
              Instances& instances, Json& rows) {
  std::vector<Json> own;
  for (int process = 0; const int share : SharesOfRepetitions(options)) {
    const runner::Outcome timed =
        RunInTurns(test, share, options.min_time, instances.For(process++));
    if (!std::holds_alternative<ValueTree>(timed))
      return {false, "not timed: " + Describe(timed)};
    for (const ValueTree& turns : ItemsOf(std::get<ValueTree>(timed)))
      own.push_back(RowOfRepetition(BenchmarkNameOf(test), turns));
  }
  std::vector<double> times, ratios;
  for (const Json& row : own) {
    rows.push_back(row);
    times.push_back(row["real_time"]);
    ratios.push_back(row["ratio"]);
  }
  return {true,
          Format("{:>12.1f} us {:>10.2f}x", Median(times), Median(ratios))};
}

}  // namespace

bool TimeWorkloads(const BenchOptions& options, Json& run) {
  runner::Corpus corpus("benchmarks/cases", WorkloadFiles());
  WorkloadsMatching(corpus, options.filter);
  // A first call of jit may take seconds, and each repetition makes one.
  constexpr double kSlowestCall = 120;
  ProcessOptions processes;
  processes.jobs = std::ssize(SharesOfRepetitions(options));
  processes.timeout = options.repetitions * (options.min_time + kSlowestCall);
  Instances instances(options.implementation, options.backend, processes);
  runner::Implementation& implementation = instances.For(0);
  const runner::Identity who = implementation.identity();
  corpus.ChooseEdition(who.own_edition());
  Json& context = run["context"];
  context["implementation"] = who.name;
  context["version"] = who.version;
  if (!who.platform.empty()) context["backend"] = who.platform;

  runner::Checker checker(corpus, implementation,
                          runner::SnapshotPolicy::kIgnored, kWorkloadCriteria);
  std::cout << runner::Printable(Format("{:<28}{:>15} {:>11}\n",
                                        who.name + " " + who.version, "a call",
                                        "over plain"));
  bool all_are_right = true;
  for (const runner::Case* test : WorkloadsMatching(corpus, options.filter)) {
    const std::string name = BenchmarkNameOf(*test);
    const runner::Verdict verdict = checker.Check(*test).verdict;
    const std::string& actual = verdict.why.actual;
    const auto [is_timed, line] =
        verdict.status == runner::Status::kPassed
            ? AddRows(*test, options, instances, run["benchmarks"])
            : Timed{false, Format("not timed: {}{}{}", verdict.why.reason,
                                  actual.empty() ? "" : ": ", actual)};
    // A library may lack a rule, and say so with an error.
    all_are_right &= is_timed || verdict.status == runner::Status::kSkipped ||
                     !verdict.error.empty();
    constexpr size_t kWidth = 160;
    std::cout << runner::Printable(
                     Format("{:<28}{}\n", name,
                            runner::Abbreviate(line.substr(0, line.find('\n')),
                                               kWidth)))
              << std::flush;
  }
  return all_are_right;
}

}  // namespace tracespec::command
