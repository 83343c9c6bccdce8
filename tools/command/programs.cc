// `show` and `shrink`, which print a case as a program of its own.

#include <iostream>

#include "conformance/explain/excerpt.h"
#include "conformance/runner/corpus/reader.h"
#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/shrink.h"
#include "conformance/runner/protocol/reference.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/command/instances.h"

namespace tracespec::command {
namespace {

using runner::Case;

const Case& OnlyCase(const runner::Corpus& corpus,
                     const CorpusOptions& options) {
  const runner::Selection chosen = Select(corpus, options.filters);
  if (chosen.size() > 1) {
    throw runner::InputError(
        Format("'{}' matches {} cases; name one, such as {}",
               options.filters[0], chosen.size(), chosen[0]->id()));
  }
  if (!chosen[0]->mistake.empty()) throw runner::InputError(chosen[0]->mistake);
  return *chosen[0];
}

std::string Briefly(const runner::Outcome& outcome) {
  const auto* raised = std::get_if<runner::Raised>(&outcome);
  const std::string text =
      raised ? Format("{}: {}", raised->classes.front(), raised->message)
             : Describe(outcome);
  return text.substr(0, text.find('\n'));
}

}  // namespace

ExitCode Show(const CorpusOptions& options) {
  runner::Corpus corpus = ChosenCorpus(options);
  corpus.ChooseEdition(ChosenEdition(options, {}));
  const Case& test = OnlyCase(corpus, options);
  std::cout << runner::Printable(
      ReadProgram(test, ExpectedOutcome(corpus, test), /*is_flat=*/false));
  return kSuccess;
}

ExitCode Shrink(const ShrinkOptions& options) {
  if (!LaunchOf(options.corpus.implementation, options.processes))
    throw runner::InputError(
        "give the implementation with --adapter, --driver or --python");
  runner::Corpus corpus = ChosenCorpus(options.corpus);
  Instances instances(options.corpus.implementation, "cpu", options.processes);
  const runner::Identity who = instances.For(0).identity();
  corpus.ChooseEdition(ChosenEdition(options.corpus, who));
  const Case& test = OnlyCase(corpus, options.corpus);
  // A smaller program may loop for ever, where a whole case takes milliseconds.
  const auto reference =
      runner::MakeReference("cpu", {.one_case = std::chrono::seconds(3)});
  const runner::Shrunk shrunk =
      ShrinkCase(test, *reference, instances.For(0), options.tolerance_scale);
  const std::vector<std::string> remarks = {
      "Expected: " + Briefly(shrunk.expected),
      Format("{} {}: {}", who.name, who.version, Briefly(shrunk.actual))};
  if (!shrunk.file) {
    std::cerr << runner::Printable(Format(
        "There is no difference from the reference to shrink.\n  {}\n  {}\n",
        remarks[0], remarks[1]));
    return kFailure;
  }
  std::cout << runner::Printable(
      ReadProgram(shrunk.file->cases[0], remarks, /*is_flat=*/true));
  return kSuccess;
}

}  // namespace tracespec::command
