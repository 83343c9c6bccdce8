#include "tools/command/context.h"

#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/backends/by_name.h"
#include "reference/base/format.h"

namespace tracespec::command {
namespace {

namespace fs = std::filesystem;
using runner::ShellQuote;

const char* BazelWorkspace() {
  return std::getenv("BUILD_WORKSPACE_DIRECTORY");
}

std::string FromHere(const fs::path& path) {
  const fs::path relative = fs::proximate(path);
  // A shell would look for a bare name in PATH.
  return relative.has_parent_path() ? relative : "." / relative;
}

void Warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings)
    std::cerr << "warning: " << runner::Printable(warning) << "\n";
}

}  // namespace

void EnterUsersDirectory() {
  if (const char* directory = std::getenv("BUILD_WORKING_DIRECTORY")) {
    fs::current_path(directory);
  }
}

void ChooseBackend(std::string_view name) {
  InstallBackend(BackendNamed(name));
}

std::string HowToStart(std::string_view argv0) {
  if (!BazelWorkspace()) return ShellQuote(argv0);
  const fs::path wrapper = fs::path(BazelWorkspace()) / "tools/bazel";
  if (!fs::exists(wrapper)) return ShellQuote(argv0);
  return ShellQuote(FromHere(wrapper)) + " run //tools:tracespec --";
}

std::string FindInCheckout(std::string_view path, std::string_view option) {
  fs::path folder = BazelWorkspace() ? BazelWorkspace() : fs::current_path();
  for (; !fs::exists(folder / path); folder = folder.parent_path()) {
    if (folder == folder.parent_path()) {
      throw runner::InputError(
          Format("found no {}: run this in a checkout of tracespec, or give {}",
                 path, option));
    }
  }
  return FromHere(folder / path);
}

std::vector<results::TimedRun> ReadRuns(std::string_view text,
                                        std::string_view path) {
  results::History history = results::ParseHistory(text, path);
  Warn(history.warnings);
  return std::move(history.runs);
}

std::vector<results::CheckedRun> ReadCheckedRuns(std::string_view text,
                                                 std::string_view path) {
  std::vector<std::string> warnings;
  auto runs = results::ParseStatusHistory(text, path, warnings);
  Warn(warnings);
  return runs;
}

std::string ReadHistoryToExtend(const std::string& path,
                                bool (*is_history)(std::string_view),
                                std::string_view kind,
                                const std::vector<std::string>& written) {
  runner::RequireWritable(path);
  for (const std::string& other : written) {
    if (!other.empty() && fs::weakly_canonical(fs::absolute(path)) ==
                              fs::weakly_canonical(fs::absolute(other)))
      throw runner::InputError(
          "--history and the results must be different files");
  }
  std::string text = fs::is_regular_file(path) ? runner::ReadFile(path) : "";
  if (!is_history(text))
    throw runner::InputError(
        Format("{} is no {} history, so it is left as it is", path, kind));
  return text;
}

runner::Corpus ChosenCorpus(const CorpusOptions& options) {
  if (!options.cases.empty()) return runner::Corpus::Read(options.cases);
  return {runner::kCorpusFolder, runner::BuiltInFiles()};
}

const Edition& ChosenEdition(const CorpusOptions& options,
                             const runner::Identity& who) {
  return options.edition.empty() ? who.own_edition()
                                 : EditionNamed(options.edition);
}

std::string RerunCommand(std::string_view subcommand,
                         const CorpusOptions& options) {
  std::string command = Format("{} {}", options.program, subcommand);
  if (!options.cases.empty())
    command += " --cases " + ShellQuote(options.cases);
  if (!options.edition.empty()) command += " --edition " + options.edition;
  const ImplementationOptions& chosen = options.implementation;
  if (!chosen.adapter.empty())
    command += " --adapter " + ShellQuote(chosen.adapter);
  if (!chosen.driver.empty())
    command += " --driver " + ShellQuote(chosen.driver);
  if (!chosen.python.empty())
    command += " --python " + ShellQuote(chosen.python);
  return command;
}

}  // namespace tracespec::command
