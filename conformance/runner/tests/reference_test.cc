// Running cases in the reference's worker.

#include "conformance/runner/protocol/reference.h"

#include "conformance/runner/tests/support.h"

namespace tracespec::runner {
namespace {

std::vector<Outcome> RunAll(const std::string& cases) {
  static const std::unique_ptr<Implementation> reference = MakeReference();
  const Corpus corpus(
      "root",
      {{"area/file.py",
        "import jax; from tracespec import accepts, rejects\n" + cases}});
  std::vector<Outcome> outcomes;
  for (const Case* test : corpus.cases())
    outcomes.push_back(reference->Run(*test, {}));
  return outcomes;
}

TEST(Worker, EachCaseGetsItsArgumentsItsFlagsAndAFreshModule) {
  const std::vector<Outcome> outcomes = RunAll(R"(seen = []
@accepts(each={"n": {"one": 1, "two": 2}}, config={"jax_enable_x64": True})
def first(n):
    seen.append(n)
    jax.config.update("jax_custom_jvp3", False)
    return f"{seen} {jax.typeof(1).dtype}"
@accepts
def second():
    return f"{seen} {jax.typeof(1).dtype} {jax.config.jax_custom_jvp3}"
)");
  ASSERT_EQ(outcomes.size(), 3);
  EXPECT_EQ(Describe(outcomes[0]), R"("[1] int64")");
  EXPECT_EQ(Describe(outcomes[1]), R"("[2] int64")");
  EXPECT_EQ(Describe(outcomes[2]), R"("[] int32 True")");
}

TEST(Worker, AnErrorHasItsClassesItsRuleAndTheLineInTheCase) {
  const auto raised = std::get<Raised>(RunAll(R"(def helper():
    jax.jit(bool)(1.0)
@rejects("tracer.to_bool")
def case():
    x = 1
    helper()
)")[0]);
  EXPECT_EQ(raised.classes.front(), "TracerBoolConversionError");
  EXPECT_TRUE(raised.IsA("TypeError"));
  EXPECT_EQ(raised.rule, "tracer.to_bool");
  EXPECT_EQ(raised.line, 7);
  EXPECT_TRUE(Contains(raised.message, " area/file.py:3"));
}

TEST(Worker, AnErrorAtTheTopLevelIsNotTheCases) {
  const Outcome outcome = RunAll(
      "@rejects('tracer.to_bool')\ndef f(): pass\njax.jit(bool)(1.0)")[0];
  EXPECT_EQ(std::get<Raised>(outcome).line, 0);
}

TEST(Worker, ARefusalIsNoErrorAndStaysWithItsCase) {
  const std::vector<Outcome> outcomes = RunAll(
      "@rejects('tracer.to_bool')\ndef f(): jax.image\n@accepts\ndef g(): "
      "pass");
  EXPECT_EQ(std::get<Lacking>(outcomes[0]).what, "jax.image is not supported");
  EXPECT_EQ(Describe(outcomes[1]), "None");
}

}  // namespace
}  // namespace tracespec::runner
