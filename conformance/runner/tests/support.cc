#include "conformance/runner/tests/support.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/update.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

std::string NameIn(const CaseResult& result) {
  return result.id.substr(result.id.rfind('/') + 1);
}

ScriptedImplementation Named(Identity identity) {
  ScriptedImplementation implementation;
  implementation.who = std::move(identity);
  implementation.who.features = {kCustomJvp3, kCustomJvpClassic, kX64};
  return implementation;
}

testing::AssertionResult Ended(const Verdict& verdict, Status status,
                               std::string_view reason) {
  if (verdict.status == status) return Contains(verdict.why.reason, reason);
  return testing::AssertionFailure()
         << "it " << NameOf(verdict.status) << ": " << verdict.why.reason;
}

}  // namespace

testing::AssertionResult Contains(std::string_view text,
                                  std::string_view part) {
  if (text.find(part) != std::string_view::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "'" << part << "' is not in: " << text;
}

std::string InputErrorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

ValueTree Reals(std::vector<double> numbers, std::string_view dtype) {
  ArrayLeaf array{.dtype = FindElementType(dtype), .reals = std::move(numbers)};
  array.shape.push_back(StoredElements(array));
  return {std::move(array)};
}

ValueTree TupleOf(std::vector<ValueTree> items) {
  return {Container{.name = "tuple", .items = std::move(items)}};
}

const RuleInfo& RuleOfKind(RuleKind kind) {
  const auto rule = std::ranges::find(AllRules(), kind, &RuleInfo::kind);
  if (rule == AllRules().end()) throw std::logic_error("no rule of that kind");
  return *rule;
}

Raised ErrorFor(const RuleInfo& rule, int line, std::string_view details) {
  return {.classes = {std::string(rule.error_class), "Exception"},
          .message = Format("{}: {}", rule.phrase, details),
          .line = line,
          .rule = std::string(rule.id)};
}

ScriptedImplementation ScriptedImplementation::PinnedJax() {
  return Named(
      {.name = "jax", .version = std::string(DefaultEdition().release)});
}

ScriptedImplementation ScriptedImplementation::Reference() {
  return Named({.name = "reference", .is_reference = true});
}

ScriptedImplementation ScriptedImplementation::Other() {
  return Named({.name = "other", .version = "1.0"});
}

Outcome ScriptedImplementation::Run(const Case& test, RunOptions options) {
  const std::string& name = options.witness ? test.witness->name : test.name;
  calls.push_back(name);
  if (options.disable_jit && outcomes_without_jit.contains(name)) {
    return outcomes_without_jit.at(name);
  }
  return outcomes.at(name);
}

ScratchCorpus::ScratchCorpus(std::string_view source)
    : folder_(testing::TempDir() + "corpus-XXXXXX") {
  if (!mkdtemp(folder_.data()) || mkdir((folder_ + "/area").c_str(), 0700)) {
    throw std::runtime_error("can't make " + folder_);
  }
  WriteFile(PathOf(kCaseSuffix), source);
}

std::string ScratchCorpus::PathOf(std::string_view suffix) const {
  return Format("{}/area/file{}", folder_, suffix);
}

void ScratchCorpus::Edit(std::string_view suffix, std::string_view from,
                         std::string_view to) const {
  std::string text = ReadFile(PathOf(suffix));
  WriteFile(PathOf(suffix), text.replace(text.find(from), from.size(), to));
}

ScratchCorpus::Verdicts ScratchCorpus::Record(
    Implementation& jax, const std::vector<std::string>& filters) const {
  Corpus corpus = Corpus::Read(folder_);
  corpus.ChooseEdition(*edition);
  Verdicts verdicts;
  runner::Record(corpus, Select(corpus, filters), jax,
                 [&](const CaseResult& result) {
                   verdicts[NameIn(result)] = result.verdict;
                 });
  return verdicts;
}

ScratchCorpus::Verdicts ScratchCorpus::Check(
    Implementation& implementation, const std::vector<std::string>& filters,
    SnapshotPolicy snapshots) const {
  Corpus corpus = Corpus::Read(folder_);
  corpus.ChooseEdition(*edition);
  const Selection selection = Select(corpus, filters);
  Checker checker(corpus, implementation, snapshots);
  std::vector<CaseResult> results = checker.Leftovers(selection);
  for (const Case* test : selection) results.push_back(checker.Check(*test));
  Verdicts verdicts;
  for (const CaseResult& result : results) {
    verdicts[NameIn(result)] = result.verdict;
  }
  return verdicts;
}

void ScratchCorpus::Bless(Implementation& reference,
                          const std::vector<std::string>& filters) const {
  Corpus corpus = Corpus::Read(folder_);
  corpus.ChooseEdition(*edition);
  Checker checker(corpus, reference, SnapshotPolicy::kIgnored);
  std::vector<CaseResult> results;
  for (const Case* test : Select(corpus, filters)) {
    results.push_back(checker.Check(*test));
  }
  runner::Bless(corpus, results);
}

std::string RejectionAndTwin(const RuleInfo& rule) {
  return Format(R"(@rejects("{0}", names=["float32[3,2]"])
def broken():
    x = prepare()
    misuse(x)

@accepts(fixes="{0}")
def fixed():
    return use(prepare())
)",
                rule.id);
}

void Teach(ScriptedImplementation& implementation, const RuleInfo& rule) {
  implementation.outcomes["broken"] =
      ErrorFor(rule, kFaultyLine, "got float32[3,2]");
  implementation.outcomes["fixed"] = Reals({1, 2});
}

testing::AssertionResult Passed(const Verdict& verdict) {
  return Ended(verdict, Status::kPassed, "");
}

testing::AssertionResult Failed(const Verdict& verdict,
                                std::string_view reason) {
  return Ended(verdict, Status::kFailed, reason);
}

testing::AssertionResult Skipped(const Verdict& verdict,
                                 std::string_view reason) {
  return Ended(verdict, Status::kSkipped, reason);
}

}  // namespace tracespec::runner
