#include <algorithm>
#include <filesystem>
#include <iostream>
#include <iterator>

#include "conformance/results/summary.h"
#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/protocol/reference.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/dashboard/site.h"

namespace tracespec::command {
namespace {

namespace fs = std::filesystem;

void Read(const std::string& path, dashboard::Inputs& inputs) {
  const std::string text = runner::ReadFile(path);
  if (!text.empty() && results::IsStatusHistory(text)) {
    std::ranges::move(ReadCheckedRuns(text, path),
                      std::back_inserter(inputs.checked_runs));
  } else if (results::IsTimings(text)) {
    std::ranges::move(ReadRuns(text, path), std::back_inserter(inputs.runs));
  } else if (dashboard::IsPeerRows(text)) {
    std::ranges::move(dashboard::ParsePeerRows(text, path),
                      std::back_inserter(inputs.peers));
  } else {
    inputs.implementations.push_back(results::ParseResults(text, path));
  }
}

results::Results CheckReference(const runner::Corpus& corpus) {
  const auto reference = runner::MakeReference();
  runner::Checker checker(corpus, *reference,
                          runner::SnapshotPolicy::kIfPresent);
  results::Results results{
      .implementation = reference->identity(),
      .provenance = results::ProvenanceOf(corpus, corpus.cases())};
  for (const runner::CaseResult& leftover : checker.Leftovers(corpus.cases()))
    results.cases.push_back(results::EntryOf(leftover));
  for (const runner::Case* test : corpus.cases())
    results.cases.push_back(results::EntryOf(checker.Check(*test)));
  std::cout << "checked the reference: " << CountsLine(results);
  return results;
}

// The site's files have everyday names, and must not replace someone else's.
void RequireRoom(const fs::path& folder, const runner::Files& site) {
  constexpr std::string_view kMark =
      R"(<meta name="generator" content="tracespec")";
  const fs::path index = folder / "index.html";
  if (fs::is_regular_file(index) &&
      runner::ReadFile(index).find(kMark) != std::string::npos)
    return;
  for (const auto& [name, contents] : site) {
    if (!fs::exists(folder / name)) continue;
    throw runner::InputError(
        Format("{} is no part of an earlier report, and would be replaced; "
               "choose another --out",
               (folder / name).string()));
  }
}

}  // namespace

ExitCode Report(const ReportOptions& options) {
  dashboard::Inputs inputs;
  for (const std::string& path : options.results) Read(path, inputs);
  runner::Corpus corpus =
      options.cases.empty()
          ? runner::Corpus(runner::kCorpusFolder, runner::BuiltInFiles())
          : runner::Corpus::Read(options.cases);
  // The site shows the cases and goldens of one edition: that of the first
  // results.
  if (!inputs.implementations.empty())
    corpus.ChooseEdition(
        EditionOfRelease(inputs.implementations.front().edition));
  if (inputs.implementations.empty())
    inputs.implementations.push_back(CheckReference(corpus));

  const runner::Files site = dashboard::Site(inputs, corpus);
  const fs::path folder = options.out, index = folder / "index.html";
  RequireRoom(folder, site);
  std::error_code error;
  for (const fs::path& each :
       {folder, folder / "badges", folder / "programs"}) {
    fs::create_directories(each, error);
    if (error)
      throw runner::InputError(Format("can't make the folder {}: {}",
                                      each.string(), error.message()));
  }
  // First, so that a folder that was left half written is known as ours.
  runner::WriteFile(index, site.at("index.html"));
  for (const auto& [name, contents] : site)
    runner::WriteFile(folder / name, contents);
  std::cout << "wrote " << index.string() << "\n";
  return kSuccess;
}

}  // namespace tracespec::command
