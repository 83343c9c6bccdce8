// Grouping failures, and choosing what to implement next.

#include "conformance/results/causes.h"

#include <gtest/gtest.h>

#include "conformance/results/next_steps.h"

namespace tracespec::results {
namespace {

using Ids = std::vector<std::string>;

class Diagnosis : public testing::Test {
 protected:
  Entry& Add(const std::string& id, const Ids& needs,
             Status status = Status::kPassed, const std::string& reason = "") {
    traits_[id] = {.needs = needs, .size = static_cast<int>(needs.size())};
    Entry& entry = results_.cases.emplace_back(
        id, runner::Verdict{.status = status, .why = {reason}, .value = "1"});
    entry.verdict.is_unsupported = status == Status::kSkipped;
    return entry;
  }
  void AddWrong(const std::string& id, const Ids& needs) {
    Add(id, needs, Status::kFailed, "result has the wrong value");
  }
  void AddError(const std::string& id, const std::string& error) {
    Add(id, {}, Status::kFailed, "unexpected error").verdict.error = error;
  }

  Results results_;
  TraitsById traits_;
};

TEST_F(Diagnosis, WrongNumbersAreGroupedByWhatPassingCasesLack) {
  Add("a/f/grad", {"grad", "sin"});
  Add("a/f/checkpoint", {"checkpoint", "sin"});
  AddWrong("a/f/large", {"checkpoint", "grad", "sin"});
  AddWrong("b/g/small", {"checkpoint", "grad"});
  AddWrong("a/f/other", {"cumsum"});
  const std::vector<Cause> causes = FindCauses(results_.cases, traits_);
  ASSERT_EQ(causes.size(), 2);
  EXPECT_EQ(causes[0].cases, (Ids{"b/g/small", "a/f/large"}));
  EXPECT_EQ(causes[0].common, (Ids{"checkpoint", "grad"}));
  EXPECT_EQ(causes[1].cases, Ids{"a/f/other"});
}

TEST_F(Diagnosis, OneWrongNumberComesBeforeManyLesserFailures) {
  for (const char* id : {"a/f/wide1", "a/f/wide2"}) {
    Add(id, {}, Status::kFailed,
        "result has the wrong dtype: float64 instead of float32")
        .at_other_level = {.level = runner::Level::kSemantics};
  }
  AddError("a/f/error1", "ValueError: bad shape (2, 3)");
  AddError("a/f/error2", "ValueError: bad shape (4,)");
  Add("a/f/crash", {}, Status::kFailed, "crashed: gone");
  AddWrong("a/f/wrong", {});
  Ids kinds;
  for (const Cause& cause : FindCauses(results_.cases, traits_))
    kinds.push_back(cause.kind);
  EXPECT_EQ(kinds, (Ids{"wrong numbers", "crashes", "spurious errors",
                        "conventions"}));
}

TEST_F(Diagnosis, ANextStepCountsOnlyTheCasesThatLackNothingElse) {
  results_.implementation.api = {{"grad"}};
  for (const char* id : {"a/f/1", "a/f/2", "a/f/3"})
    Add(id, {"array", "b", "c", "d"}, Status::kSkipped);
  Add("a/f/4", {"grad", "vmap"}, Status::kSkipped);
  Add("a/f/5", {"vmap"}, Status::kSkipped);
  Add("a/f/6", {"jit", "vmap"}, Status::kSkipped);
  Add("a/f/rejected", {"vmap"}, Status::kSkipped);
  traits_["a/f/rejected"].twin = "a/f/1";
  const std::vector<NextStep> steps = FindNextSteps(results_, traits_);
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(steps[0].names, (Ids{"jit", "vmap"}));
  EXPECT_EQ(steps[0].unlocks, 3);
  EXPECT_EQ(steps[1].names, Ids{"vmap"});
  EXPECT_EQ(steps[1].unlocks, 2);
}

}  // namespace
}  // namespace tracespec::results
