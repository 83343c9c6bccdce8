#include <iostream>
#include <utility>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/report.h"
#include "conformance/runner/grading/update.h"
#include "conformance/runner/protocol/adapter.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/command/instances.h"

namespace tracespec::command {

ExitCode Record(const CorpusOptions& options) {
  constexpr char kJaxAdapter[] = "conformance/adapters/jax/run";
  runner::Corpus corpus = runner::Corpus::Read(
      options.cases.empty() ? FindInCheckout(runner::kCorpusFolder, "--cases")
                            : options.cases);
  const std::optional<runner::Launch> chosen =
      LaunchOf(options.implementation, {});
  if (!chosen) {
    // Bad filters are reported before JAX is installed.
    corpus.ChooseEdition(ChosenEdition(options, {}));
    Select(corpus, options.filters);
  }
  runner::Adapter jax(
      chosen ? *chosen
             : runner::Launch{Format(
                   "{} {}",
                   runner::ShellQuote(FindInCheckout(kJaxAdapter, "--python")),
                   corpus.edition().name)});
  const runner::Identity& who = jax.identity();
  const Edition& edition = ChosenEdition(options, who);
  if (options.cases.empty() && !who.is_oracle_of(edition)) {
    throw runner::InputError(
        Format("the corpus's goldens come only from jax {} as {} starts it; "
               "for cases of your own, give --cases",
               edition.release, kJaxAdapter));
  }
  if (who.is_jax() && &edition != &who.own_edition()) {
    throw runner::InputError(Format("jax {} records the edition {}, and not {}",
                                    who.version, who.own_edition().name,
                                    edition.name));
  }
  corpus.ChooseEdition(edition);
  const runner::Selection selection = Select(corpus, options.filters);

  const std::string rerun = RerunCommand("record", options);
  size_t refused = 0;
  const runner::CaseFile* file = nullptr;
  runner::Record(corpus, selection, jax, [&](const runner::CaseResult& result) {
    if (std::exchange(file, result.test->file) != result.test->file) {
      std::cout << "Recording " << file->stem << "\n" << std::flush;
    }
    if (result.verdict.status == runner::Status::kPassed) return;
    ++refused;
    std::cout << runner::Printable(DescribeFailure(corpus, result, rerun))
              << "\n"
              << std::flush;
  });
  std::cout << selection.size() - refused << " recorded, " << refused
            << " refused\n";
  return refused == 0 ? kSuccess : kFailure;
}

}  // namespace tracespec::command
