#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <iostream>
#include <optional>
#include <set>

#include "conformance/results/causes.h"
#include "conformance/results/expectations.h"
#include "conformance/results/junit.h"
#include "conformance/results/next_steps.h"
#include "conformance/results/scores.h"
#include "conformance/results/summary.h"
#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/grading/report.h"
#include "conformance/runner/grading/update.h"
#include "conformance/runner/support/text.h"
#include "conformance/runner/support/workers.h"
#include "reference/base/format.h"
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
  if (options.bless && options.corpus.cases.empty())
    return Corpus::Read(FindInCheckout(runner::kCorpusFolder, "--cases"));
  return ChosenCorpus(options.corpus);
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
  for (const runner::Case* test : corpus.cases_of_all_editions())
    ids.insert(test->id());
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

// The options that decide a verdict, for a command that repeats one.
std::string RerunOf(const CheckOptions& options) {
  std::string rerun = RerunCommand("check", options.corpus);
  if (options.backend != CheckOptions().backend)
    rerun += " --backend " + options.backend;
  if (options.criteria.level != runner::Level::kExact)
    rerun += Format(" --level {}", NameOf(options.criteria.level));
  if (options.criteria.tolerance_scale != 1)
    rerun += Format(" --tolerance-scale {}", options.criteria.tolerance_scale);
  return rerun;
}

bool IsNews(const results::Entry& entry,
            const std::optional<Expectations>& expected) {
  return entry.status() == runner::Status::kFailed &&
         !(expected && expected->Expects(entry));
}

// Prints the failures that are not expected in full, if they are few or all are
// asked for.
Results RunCases(const CheckOptions& options, const Corpus& corpus,
                 const runner::Selection& selection,
                 const std::optional<Expectations>& expected,
                 Instances& instances) {
  constexpr size_t kFew = 3;
  Results results{.implementation = instances.For(0).identity(),
                  .criteria = options.criteria,
                  .edition = std::string(corpus.edition().name),
                  .provenance = results::ProvenanceOf(corpus, selection)};
  if (options.backend != CheckOptions().backend)
    results.implementation.name += Format(" ({})", options.backend);
  runner::Checker checker(corpus, instances.For(0), PolicyOf(options),
                          options.criteria);

  // First, so that damaged goldens stop the run before it has taken long.
  std::vector<CaseResult> checked = checker.Leftovers(selection);
  const size_t leftovers = checked.size();
  checked.resize(leftovers + selection.size());
  std::vector<double> seconds(checked.size());
  std::vector<std::string> held_back;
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
        const bool is_news = IsNews(entry, expected);
        if (is_news)
          held_back.push_back(
              DescribeFailure(corpus, checked[i], RerunOf(options)) + "\n");
        if (is_news && options.all_failures) progress.Print(held_back.back());
        progress.Advance(is_news);
      });
  if (!options.all_failures && held_back.size() <= kFew)
    progress.Print(Join(held_back, std::identity(), ""));
  if (options.bless) Bless(corpus, checked);
  return results;
}

// Adds the causes and the next steps to `results`. Returns the causes of the
// failures that are not expected.
std::vector<results::Cause> Diagnose(
    const Corpus& corpus, const runner::Selection& selection,
    const std::optional<Expectations>& expected, Results& results) {
  const results::Score total = TotalScore(results);
  if (total.failed == 0 && total.unsupported == 0) return {};
  const results::TraitsById traits = results::ReadTraits(corpus, selection);
  results.causes = FindCauses(results.cases, traits);
  results.next = FindNextSteps(results, traits);
  if (!expected) return results.causes;
  std::vector<results::Entry> unexpected = results.cases;
  std::erase_if(unexpected, [&](const results::Entry& entry) {
    return entry.status() == runner::Status::kFailed &&
           !IsNews(entry, expected);
  });
  return FindCauses(unexpected, traits);
}

// Prints a line of JSON for each case, which is not run.
void ListCases(const runner::Selection& selection,
               const std::optional<Expectations>& expected) {
  for (const runner::Case* test : selection) {
    std::cout << runner::DumpLine(
                     {{"id", test->id()},
                      {"known_failure",
                       expected && expected->ListsAsFailure(test->id())}})
              << "\n";
  }
}

// Answers each line of standard input, a case's id, with a line of JSON.
void CheckOnDemand(const CheckOptions& options, const Corpus& corpus,
                   const std::optional<Expectations>& expected,
                   Instances& instances) {
  runner::Checker checker(corpus, instances.For(0), PolicyOf(options),
                          options.criteria);
  for (std::string id; std::getline(std::cin, id);) {
    const runner::Case& test = *Select(corpus, {id}).front();
    if (test.id() != id)
      throw runner::InputError(Format("no case has the id '{}'", id));
    const CaseResult result = checker.Check(test);
    const results::Entry entry = results::EntryOf(result);
    runner::Json json = ToJson(entry);
    if (entry.status() == runner::Status::kFailed)
      json["report"] =
          runner::Printable(DescribeFailure(corpus, result, RerunOf(options)));
    if (const auto surprise =
            expected ? expected->SurpriseAt(entry) : std::nullopt)
      json["surprise"] = runner::Printable(surprise->text);
    std::cout << runner::DumpLine(json) << "\n" << std::flush;
  }
}

std::vector<results::CheckedRun> EarlierRuns(const CheckOptions& options) {
  if (options.history.empty()) return {};
  return ReadCheckedRuns(
      ReadHistoryToExtend(
          options.history, results::IsStatusHistory, "conformance",
          {options.json, options.junit, options.markdown, options.expect}),
      options.history);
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
  const std::vector<results::CheckedRun> earlier = EarlierRuns(options);
  Corpus corpus = LoadCorpus(options);
  const std::optional<Expectations> expected =
      LoadExpectations(options, corpus);
  Instances instances(options.corpus.implementation, options.backend,
                      options.processes);
  // Only a handshake tells whether an adapter is a release of JAX.
  const ImplementationOptions& chosen = options.corpus.implementation;
  const bool asks = options.corpus.edition.empty() &&
                    (!chosen.adapter.empty() || !chosen.python.empty());
  corpus.ChooseEdition(ChosenEdition(
      options.corpus, asks ? instances.For(0).identity() : runner::Identity()));
  const runner::Selection selection = SelectCases(options, corpus);
  if (options.list || options.ids_from_stdin) {
    options.list ? ListCases(selection, expected)
                 : CheckOnDemand(options, corpus, expected, instances);
    return kSuccess;
  }
  Results results = RunCases(options, corpus, selection, expected, instances);
  const std::vector<results::Cause> causes =
      Diagnose(corpus, selection, expected, results);
  std::cout << runner::Printable(AsText(results) +
                                 DescribeCauses(causes, results));
  if (!causes.empty())
    std::cout << "\n`show CASE` prints a case, `shrink CASE` cuts it down for "
                 "a bug report, and --all-failures lists all.\n";
  const results::Score total = TotalScore(results);
  const bool is_fine =
      expected ? Reconcile(options, *expected, results) : total.failed == 0;
  std::cout << runner::Printable(LevelLines(results)) << CountsLine(results)
            << std::flush;
  if (!options.json.empty()) runner::WriteFile(options.json, AsJson(results));
  if (!options.junit.empty()) {
    const char* for_bazel = std::getenv("XML_OUTPUT_FILE");
    runner::WriteFile(options.junit,
                      AsJUnit(expected ? expected->Judged(results) : results,
                              for_bazel && options.junit == for_bazel));
  }
  if (!options.markdown.empty())
    runner::WriteFile(options.markdown, AsMarkdown(results));
  if (!options.history.empty())
    runner::AppendLine(options.history, StatusHistoryLine(earlier, results));
  // One shard of many may well have no case that runs.
  return is_fine && (total.passed > 0 || options.shard.second > 1) ? kSuccess
                                                                   : kFailure;
}

}  // namespace tracespec::command
