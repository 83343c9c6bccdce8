// Runs the corpus on the reference, compiled and plain. The case AREA/FILE/NAME
// is the test AREA/FILE.NAME, and in a later edition EDITION/AREA/FILE.NAME.

#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <memory>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/grading/report.h"
#include "conformance/runner/protocol/reference.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

constexpr char kRerun[] = "tools/bazel run //tools:tracespec -- check";

const Corpus& CorpusIn(const Edition& edition) {
  static std::map<const Edition*, Corpus> corpora;
  if (!corpora.contains(&edition))
    corpora.try_emplace(&edition, kCorpusFolder, BuiltInFiles())
        .first->second.ChooseEdition(edition);
  return corpora.at(&edition);
}

// A checker runs no case twice, so each backend and edition needs its own.
Checker& CheckerFor(const std::string& backend, const Edition& edition) {
  struct Worker {
    Worker(const std::string& backend, const Edition& edition)
        : reference(MakeReference(backend)),
          checker(CorpusIn(edition), *reference, SnapshotPolicy::kRequired) {}

    std::unique_ptr<Implementation> reference;
    Checker checker;
  };
  static std::map<std::pair<std::string, const Edition*>, Worker> workers;
  return workers.try_emplace({backend, &edition}, backend, edition)
      .first->second.checker;
}

std::string PathOf(const Case& test) {
  return CorpusIn(*test.file->edition).PathOf(test.file->stem, kCaseSuffix);
}

class CaseTest : public testing::Test {
 public:
  explicit CaseTest(const Case& test) : case_(test) {}

  void TestBody() override {
    CheckOn("cpu", "");
    // No switch reaches a backend.
    if (case_.file->edition == case_.since)
      CheckOn("cpu-plain", " --backend cpu-plain");
  }

 private:
  void CheckOn(const std::string& backend, const std::string& option) const {
    const Edition& edition = *case_.file->edition;
    const CaseResult result = CheckerFor(backend, edition).Check(case_);
    if (result.verdict.status == Status::kPassed) return;
    ADD_FAILURE_AT(PathOf(case_).c_str(), case_.function.def_line)
        << DescribeFailure(
               CorpusIn(edition), result,
               Format("{} --edition {}{}", kRerun, edition.name, option));
  }

  const Case& case_;
};

void RegisterCases() {
  for (const Edition& edition : AllEditions()) {
    for (const Case* test : CorpusIn(edition).cases()) {
      const std::string suite =
          &edition == &DefaultEdition()
              ? test->file->stem
              : Format("{}/{}", edition.name, test->file->stem);
      testing::RegisterTest(suite.c_str(), test->name.c_str(), nullptr, nullptr,
                            PathOf(*test).c_str(), test->function.def_line,
                            [test] { return new CaseTest(*test); });
    }
  }
}

// A case that names no known rule fails when the corpus is loaded.
TEST(Corpus, EveryRuleHasTwoRejectedCasesAndATwin) {
  const Corpus& corpus = CorpusIn(DefaultEdition());
  for (const RuleInfo& rule : AllRules()) {
    int rejected = 0;
    for (const Case* test : corpus.cases_of_all_editions()) {
      if (test->rule != &rule) continue;
      ++rejected;
      EXPECT_NE(corpus.TwinOf(*test), nullptr)
          << "no case fixes " << rule.id << ", which " << test->id()
          << " breaks";
    }
    EXPECT_GE(rejected, 2) << rule.id << " needs more cases that break it";
  }
}

TEST(Corpus, NoGoldenLetsZerosPassByAccident) {
  for (const Edition& edition : AllEditions()) {
    const Corpus& corpus = CorpusIn(edition);
    for (const Case* test : corpus.cases()) {
      const Golden& golden = corpus.GoldensOf(test->file->stem).at(test->name);
      if (test->rule || !test->tiny.empty()) continue;
      EXPECT_FALSE(FirstTinyLeaf(std::get<ValueTree>(*golden.expected)))
          << test->id();
    }
  }
}

TEST(Corpus, EveryGoldenIsFromItsEditionsRelease) {
  for (const Edition& edition : AllEditions()) {
    const Corpus& corpus = CorpusIn(edition);
    const std::string suffix = &edition == &DefaultEdition()
                                   ? std::string(kGoldenSuffix)
                                   : OverlaySuffix(edition.name);
    for (const std::string& stem : corpus.Stems(suffix)) {
      for (const auto& [name, golden] : corpus.StoredGoldens(stem, suffix))
        EXPECT_EQ(golden.release, edition.release) << stem << "/" << name;
    }
  }
}

TEST(Corpus, EveryGoldenAndSnapshotHasACase) {
  for (const Edition& edition : AllEditions()) {
    const Corpus& corpus = CorpusIn(edition);
    for (const CaseResult& result :
         CheckerFor("cpu", edition).Leftovers(corpus.cases()))
      ADD_FAILURE() << DescribeFailure(corpus, result, kRerun);
  }
}

}  // namespace
}  // namespace tracespec::runner

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  int status = 1;
  try {
    tracespec::runner::RegisterCases();
    status = RUN_ALL_TESTS();
  } catch (const tracespec::runner::InputError& error) {
    std::cerr << "error: " << error.what() << "\n";
  }
  return status;
}
