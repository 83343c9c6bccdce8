// Runs the corpus on the reference, compiled and plain. The case AREA/FILE/NAME
// is the test AREA/FILE.NAME.

#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <memory>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/grading/report.h"
#include "conformance/runner/protocol/reference.h"

namespace tracespec::runner {
namespace {

constexpr char kRerun[] = "tools/bazel run //tools:tracespec -- check";

const Corpus& TheCorpus() {
  static const Corpus corpus(kCorpusFolder, BuiltInFiles());
  return corpus;
}

// A checker runs no case twice, so each backend needs its own.
Checker& CheckerFor(const std::string& backend) {
  struct Worker {
    explicit Worker(const std::string& backend)
        : reference(MakeReference(backend)) {}

    std::unique_ptr<Implementation> reference;
    Checker checker{TheCorpus(), *reference, SnapshotPolicy::kRequired};
  };
  static std::map<std::string, Worker> workers;
  return workers.try_emplace(backend, backend).first->second.checker;
}

std::string PathOf(const Case& test) {
  return TheCorpus().PathOf(test.file->stem, kCaseSuffix);
}

class CaseTest : public testing::Test {
 public:
  explicit CaseTest(const Case& test) : case_(test) {}

  void TestBody() override {
    CheckOn("cpu", "");
    CheckOn("cpu-plain", " --backend cpu-plain");
  }

 private:
  void CheckOn(const std::string& backend, const std::string& option) const {
    const CaseResult result = CheckerFor(backend).Check(case_);
    if (result.verdict.status == Status::kPassed) return;
    ADD_FAILURE_AT(PathOf(case_).c_str(), case_.function.def_line)
        << DescribeFailure(TheCorpus(), result, kRerun + option);
  }

  const Case& case_;
};

void RegisterCases() {
  for (const Case* test : TheCorpus().cases()) {
    testing::RegisterTest(test->file->stem.c_str(), test->name.c_str(), nullptr,
                          nullptr, PathOf(*test).c_str(),
                          test->function.def_line,
                          [test] { return new CaseTest(*test); });
  }
}

// A case that names no known rule fails when the corpus is loaded.
TEST(Corpus, EveryRuleHasTwoRejectedCasesAndATwin) {
  for (const RuleInfo& rule : AllRules()) {
    int rejected = 0;
    for (const Case* test : TheCorpus().cases()) {
      if (test->rule != &rule) continue;
      ++rejected;
      EXPECT_NE(TheCorpus().TwinOf(*test), nullptr)
          << "no case fixes " << rule.id << ", which " << test->id()
          << " breaks";
    }
    EXPECT_GE(rejected, 2) << rule.id << " needs more cases that break it";
  }
}

TEST(Corpus, NoGoldenLetsZerosPassByAccident) {
  for (const Case* test : TheCorpus().cases()) {
    const Golden& golden =
        TheCorpus().GoldensOf(test->file->stem).at(test->name);
    if (test->rule || !test->tiny.empty()) continue;
    EXPECT_FALSE(FirstTinyLeaf(std::get<ValueTree>(*golden.expected)))
        << test->id();
  }
}

TEST(Corpus, EveryGoldenIsFromThePinnedJax) {
  for (const std::string& stem : TheCorpus().Stems(kGoldenSuffix)) {
    for (const auto& [name, golden] : TheCorpus().GoldensOf(stem))
      EXPECT_EQ(golden.release, kPinnedJaxVersion) << stem << "/" << name;
  }
}

TEST(Corpus, EveryGoldenAndSnapshotHasACase) {
  for (const CaseResult& result :
       CheckerFor("cpu").Leftovers(TheCorpus().cases())) {
    ADD_FAILURE() << DescribeFailure(TheCorpus(), result, kRerun);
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
