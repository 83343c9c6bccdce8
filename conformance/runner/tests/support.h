// Small corpora and scripted implementations for the runner's tests.

#ifndef CONFORMANCE_RUNNER_TESTS_SUPPORT_H_
#define CONFORMANCE_RUNNER_TESTS_SUPPORT_H_

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/checker.h"

namespace tracespec::runner {

testing::AssertionResult Contains(std::string_view text, std::string_view part);
// The message of the InputError that `action` throws, or "no error".
std::string InputErrorOf(const std::function<void()>& action);

// A vector of that dtype.
ValueTree Reals(std::vector<double> numbers,
                std::string_view dtype = "float32");
ValueTree TupleOf(std::vector<ValueTree> items);

// The first rule of that kind.
const RuleInfo& RuleOfKind(RuleKind kind);
// What an implementation that gets `rule` right would raise.
Raised ErrorFor(const RuleInfo& rule, int line, std::string_view details);

// Answers from a table, and notes what it was asked.
class ScriptedImplementation : public Implementation {
 public:
  static ScriptedImplementation PinnedJax();
  static ScriptedImplementation Reference();
  static ScriptedImplementation Other();

  const Identity& identity() const override { return who; }
  Outcome Run(const Case& test, RunOptions options) override;

  Identity who;
  // By the name of the case or of the witness.
  std::map<std::string, Outcome> outcomes;
  // Where the outcome is another under jax.disable_jit.
  std::map<std::string, Outcome> outcomes_without_jit;
  std::vector<std::string> calls;
};

// A corpus in a new folder, with one case file: area/file.py.
class ScratchCorpus {
 public:
  explicit ScratchCorpus(std::string_view source);

  const std::string& folder() const { return folder_; }
  std::string PathOf(std::string_view suffix) const;
  // Replaces the first `from` in the case file, or in the file beside it.
  void Edit(std::string_view suffix, std::string_view from,
            std::string_view to) const;

  // The verdicts by the name of the case. They read the folder anew.
  using Verdicts = std::map<std::string, Verdict>;
  Verdicts Record(Implementation& jax,
                  const std::vector<std::string>& filters = {}) const;
  Verdicts Check(Implementation& implementation,
                 const std::vector<std::string>& filters = {},
                 SnapshotPolicy snapshots = SnapshotPolicy::kIfPresent) const;
  void Bless(Implementation& reference,
             const std::vector<std::string>& filters = {}) const;

  const Edition* edition = &DefaultEdition();

 private:
  std::string folder_;
};

// A corpus with the case `broken`, whose body is at lines 3 and 4, and its twin
// `fixed`.
std::string RejectionAndTwin(const RuleInfo& rule);
inline constexpr int kSetupLine = 3;
inline constexpr int kFaultyLine = 4;
// Makes `implementation` get both of them right.
void Teach(ScriptedImplementation& implementation, const RuleInfo& rule);

testing::AssertionResult Passed(const Verdict& verdict);
testing::AssertionResult Failed(const Verdict& verdict,
                                std::string_view reason);
testing::AssertionResult Skipped(const Verdict& verdict,
                                 std::string_view reason);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_TESTS_SUPPORT_H_
