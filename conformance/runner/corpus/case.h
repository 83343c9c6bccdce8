// A case, as its source declares it.

#ifndef CONFORMANCE_RUNNER_CORPUS_CASE_H_
#define CONFORMANCE_RUNNER_CORPUS_CASE_H_

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conformance/runner/corpus/golden.h"
#include "reference/base/context.h"
#include "reference/rules/rules.h"

namespace tracespec::runner {

struct LineRange {
  int first = 0;
  int last = 0;
};

// A function at the top level of a case file.
struct FunctionOutline {
  std::string name;
  LineRange lines;  // With its decorators.
  int def_line = 0;
  std::vector<LineRange> statements;  // Its body, without the docstring.

  // Which statement has `line`, counted from 1; 0 if none has.
  int StatementAt(int line) const;
};

struct CaseFile;

struct Case {
  const CaseFile* file = nullptr;
  std::string name;  // FUNCTION or FUNCTION[LABELS].
  FunctionOutline function;
  // The label that this case takes from `each`, for every parameter.
  std::vector<std::pair<std::string, std::string>> labels;

  const RuleInfo* rule = nullptr;  // Null if the case must be accepted.
  std::vector<std::string> names;  // The culprits that the message should name.
  std::vector<const RuleInfo*> fixes;

  Config config = kCorpusFlags;
  std::vector<std::string> features;  // What an implementation needs to run it.
  bool staging = false;
  std::string tiny;        // Why a result may be as good as zero.
  std::string convention;  // See MeaningOfConvention.
  std::string quirk;
  std::string deviation;
  std::optional<FunctionOutline> witness;  // A deviation has one.

  // The first and the last edition in which it holds.
  const Edition* since = &AllEditions().front();
  const Edition* until = &AllEditions().back();

  // What is wrong with its declaration, if anything. It then fails without
  // being run.
  std::string mistake;

  std::string id() const;  // AREA/FILE/NAME
  const FunctionOutline& Called(bool as_witness) const {
    return as_witness ? *witness : function;
  }
  bool HoldsIn(const Edition& edition) const {
    return since <= &edition && &edition <= until;
  }
  bool is_strict() const { return rule && rule->kind == RuleKind::kStrict; }
};

// A statement at the top level of a case file.
struct Definition {
  LineRange lines;
  // The names that it binds or, like `f.defjvp(rule)`, completes.
  std::vector<std::string> subjects;
};

struct CaseFile {
  std::string stem;  // AREA/FILE
  std::string source;
  std::vector<Case> cases;  // Of every edition.
  std::vector<Definition> definitions;
  const Edition* edition = &DefaultEdition();  // In which its cases are run.

  // How many of its cases hold in that edition.
  size_t CountCasesThatHold() const;
  // Relative to the corpus, so that messages are the same everywhere.
  std::string path() const;
  // Null if the file has no such case.
  const Case* Find(std::string_view name) const;
  // Also true for any labels of a function whose declaration has a mistake, so
  // that what is stored for it is kept.
  bool MayHave(std::string_view name) const;
};

// Features that a case's `config` asks for.
inline constexpr char kCustomJvp3[] = "custom_jvp3";
inline constexpr char kCustomJvpClassic[] = "custom_jvp_classic";
inline constexpr char kCustomVjp3[] = "custom_vjp3";
inline constexpr char kX64[] = "x64";

// Says that no rule has this id, and which is nearest.
std::string UnknownRuleMessage(std::string_view id);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_CASE_H_
