#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <optional>
#include <set>

#include "conformance/results/expectations.h"
#include "conformance/results/junit.h"
#include "conformance/results/scores.h"
#include "conformance/results/summary.h"
#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/checker.h"
#include "conformance/runner/report.h"
#include "conformance/runner/select.h"
#include "conformance/runner/text.h"
#include "conformance/runner/update.h"
#include "conformance/runner/workers.h"
#include "reference/core/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/command/instances.h"
#include "tools/command/progress.h"

namespace tracespec::command {
namespace {

using results::Expectations;
using results::Results;
using runner::CaseResult;
using runner::Corpus;
using runner::SnapshotPolicy;

Corpus LoadCorpus(const CheckOptions& options) {
  if (!options.corpus.cases.empty()) return Corpus::Read(options.corpus.cases);
  if (options.bless) {
    return Corpus::Read(FindInCheckout(runner::kCorpusFolder, "--cases"));
  }
  return {runner::kCorpusFolder, runner::BuiltInFiles()};
}

SnapshotPolicy PolicyOf(const CheckOptions& options) {
  if (options.bless) return SnapshotPolicy::kIgnored;
  return options.corpus.cases.empty() ? SnapshotPolicy::kRequired
                                      : SnapshotPolicy::kIfPresent;
}

std::optional<Expectations> LoadExpectations(const CheckOptions& options,
                                             const Corpus& corpus) {
  if (options.expect.empty()) return std::nullopt;
  if (options.update) runner::RequireWritable(options.expect);
  const bool exists = std::filesystem::exists(options.expect);
  if (!exists && !options.update) {
    throw runner::InputError(
        Format("there is no {}; --update would create it", options.expect));
  }
  std::set<std::string> ids;
  for (const runner::Case* test : corpus.cases()) ids.insert(test->id());
  return Expectations(options.expect,
                      exists ? runner::ReadFile(options.expect) : "",
                      std::move(ids));
}

runner::Selection SelectCases(const CheckOptions& options,
                              const Corpus& corpus) {
  runner::Selection selection = Select(corpus, options.corpus.filters);
  if (!options.only.empty()) {
    const runner::Selection only = Select(corpus, {options.only});
    const std::set<const runner::Case*> allowed(only.begin(), only.end());
    std::erase_if(selection, [&](const runner::Case* test) {
      return !allowed.contains(test);
    });
  }
  const auto [shard, shards] = options.shard;
  if (shard >= shards)
    throw runner::InputError(Format(
        "of {} shards, counted from 0, none is number {}", shards, shard));
  runner::Selection own;
  for (size_t i = shard; i < selection.size(); i += shards)
    own.push_back(selection[i]);
  return own;
}

// Prints each failure as it happens, unless it is expected.
Results RunCases(const CheckOptions& options, const Corpus& corpus,
                 const std::optional<Expectations>& expected) {
  const runner::Selection selection = SelectCases(options, corpus);
  Instances instances(options.corpus.adapter, options.backend,
                      options.processes);
  Results results{instances.For(0).identity()};
  if (options.backend != CheckOptions().backend)
    results.implementation.name += Format(" ({})", options.backend);
  runner::Checker checker(corpus, instances.For(0), PolicyOf(options));
  // First, so that damaged goldens stop the run before it has taken long.
  std::vector<CaseResult> checked = checker.Leftovers(selection);
  const size_t leftovers = checked.size();
  checked.resize(leftovers + selection.size());

  std::vector<double> seconds(checked.size());
  std::string rerun = RerunCommand("check", options.corpus);
  if (options.backend != CheckOptions().backend)
    rerun += " --backend " + options.backend;
  Progress progress(checked.size());
  runner::ShareTasks(
      checked.size(), options.processes.jobs,
      [&](size_t i, int job) {
        if (i < leftovers) return;
        runner::Implementation& instance = instances.For(job);
        const auto start = std::chrono::steady_clock::now();
        checked[i] = checker.Check(*selection[i - leftovers], instance);
        seconds[i] = std::chrono::duration<double>(
                         std::chrono::steady_clock::now() - start)
                         .count();
      },
      [&](size_t i) {
        results::Entry& entry =
            results.cases.emplace_back(results::EntryOf(checked[i]));
        entry.seconds = seconds[i];
        const bool is_news = entry.status() == runner::Status::kFailed &&
                             !(expected && expected->Expects(entry));
        if (is_news)
          progress.Print(DescribeFailure(corpus, checked[i], rerun) + "\n");
        progress.Advance(is_news);
      });
  if (options.bless) Bless(corpus, checked);
  return results;
}

// Says how the run departs from the list, and returns whether it is now as
// listed.
bool Reconcile(const CheckOptions& options, const Expectations& expected,
               const Results& results) {
  const std::vector<results::Surprise> surprises = expected.Surprises(results);
  // An update would list every case that is unsupported.
  for (size_t i = 0; !options.update && i < surprises.size(); ++i)
    std::cout << runner::Printable(surprises[i].text) << "\n";
  if (options.update && TotalScore(results).passed == 0) {
    std::cout << "nothing passed, so " << options.expect
              << " is left as it is\n";
    return false;
  }
  if (options.update) {
    runner::WriteFile(options.expect, expected.Updated(results));
    std::cout << Format("updated {}: {}\n", options.expect,
                        CountOf(surprises.size(), "surprise"));
  } else if (surprises.empty()) {
    std::cout << "the failures are those that " << options.expect << " lists\n";
  } else {
    std::cout << "if that is as it should be, run again with --update\n";
  }
  if (!options.update && expected.lists_only_failures())
    std::cout << "that list can't tell a lost case or a new crash; --update "
                 "adds what it lacks\n";
  return options.update || surprises.empty();
}

}  // namespace

ExitCode Check(const CheckOptions& options) {
  ChooseBackend(options.backend);
  for (const std::string& path :
       {options.json, options.junit, options.markdown}) {
    if (!path.empty()) runner::RequireWritable(path);
  }
  const Corpus corpus = LoadCorpus(options);
  const std::optional<Expectations> expected =
      LoadExpectations(options, corpus);
  const Results results = RunCases(options, corpus, expected);

  std::cout << runner::Printable(AsText(results));
  const results::Score total = TotalScore(results);
  const bool is_fine =
      expected ? Reconcile(options, *expected, results) : total.failed == 0;
  std::cout << CountsLine(results) << std::flush;
  if (!options.json.empty()) runner::WriteFile(options.json, AsJson(results));
  if (!options.junit.empty()) {
    const char* for_bazel = std::getenv("XML_OUTPUT_FILE");
    runner::WriteFile(options.junit,
                      AsJUnit(expected ? expected->Judged(results) : results,
                              for_bazel && options.junit == for_bazel));
  }
  if (!options.markdown.empty())
    runner::WriteFile(options.markdown, AsMarkdown(results));
  // One shard of many may well have no case that runs.
  return is_fine && (total.passed > 0 || options.shard.second > 1) ? kSuccess
                                                                   : kFailure;
}

}  // namespace tracespec::command
