#include <iostream>
#include <memory>

#include "conformance/runner/adapter.h"
#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/checker.h"
#include "conformance/runner/json_report.h"
#include "conformance/runner/reference.h"
#include "conformance/runner/report.h"
#include "conformance/runner/select.h"
#include "conformance/runner/update.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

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

std::unique_ptr<runner::Implementation> Start(const CheckOptions& options) {
  if (options.corpus.adapter.empty()) return runner::MakeReference();
  return std::make_unique<runner::Adapter>(options.corpus.adapter);
}

SnapshotPolicy PolicyOf(const CheckOptions& options) {
  if (options.bless) return SnapshotPolicy::kIgnored;
  return options.corpus.cases.empty() ? SnapshotPolicy::kRequired
                                      : SnapshotPolicy::kIfPresent;
}

}  // namespace

ExitCode Check(const CheckOptions& options) {
  ChooseBackend(options.backend);
  const Corpus corpus = LoadCorpus(options);
  const runner::Selection selection = Select(corpus, options.corpus.filters);
  const auto implementation = Start(options);
  runner::Checker checker(corpus, *implementation, PolicyOf(options));

  const std::string rerun = RerunCommand("check", options.corpus);
  std::vector<CaseResult> results;
  const auto report = [&](const CaseResult& result) {
    if (result.verdict.status == runner::Status::kFailed) {
      std::cout << DescribeFailure(corpus, result, rerun) << "\n" << std::flush;
    }
    results.push_back(result);
  };
  // First, so that damaged goldens stop the run before it has taken long.
  for (const CaseResult& result : checker.Leftovers(selection)) report(result);
  for (const runner::Case* test : selection) report(checker.Check(*test));

  if (options.bless) Bless(corpus, results);
  std::cout << DescribeRun(results) << std::flush;
  if (!options.json.empty()) {
    runner::WriteFile(options.json,
                      ResultsAsJson(implementation->identity(), results));
  }
  const runner::Summary summary = Summarize(results);
  return summary.failed == 0 && summary.passed > 0 ? kSuccess : kFailure;
}

}  // namespace tracespec::command
