// Running cases in this process. These use no arrays, and return their repr.

#include "conformance/runner/evaluator.h"

#include "conformance/language/operations.h"
#include "conformance/runner/tests/support.h"
#include "reference/core/error.h"

namespace tracespec::runner {
namespace {

void InstallProbes(language::Module& module) {
  using language::Bound;
  using language::Value;
  module.Def("x64()",
             [](const Bound&) -> Value { return CurrentConfig().enable_x64; });
  module.Def("reject()",
             [](const Bound&) -> Value { Reject(Rule::kTracerToBool, "x"); });
  module.Def("unbuilt()",
             [](const Bound&) -> Value { throw Unsupported("magic"); });
}

std::vector<Outcome> RunAll(const std::string& cases) {
  language::ModuleRegistry modules;
  InstallCaseModule(modules);
  modules.Add("probe", InstallProbes);
  Evaluator evaluator(modules, [](const language::Value& value) {
    return ValueTree{language::ReprOf(value)};
  });
  const Corpus corpus(
      "root",
      {{"area/file.py",
        "import probe; from tracespec import accepts, rejects\n" + cases}});
  std::vector<Outcome> outcomes;
  for (const Case* test : corpus.cases()) {
    outcomes.push_back(evaluator.Run(*test, {}));
  }
  return outcomes;
}

TEST(Evaluator, EachCaseGetsItsArgumentsItsFlagsAndAFreshModule) {
  const std::vector<Outcome> outcomes = RunAll(R"(seen = []
@accepts(each={"n": {"one": 1, "two": 2}}, config={"jax_enable_x64": True})
def first(n):
    seen.append(n)
    return seen, probe.x64()
@accepts
def second():
    return seen, probe.x64()
)");
  ASSERT_EQ(outcomes.size(), 3);
  EXPECT_EQ(Describe(outcomes[0]), R"x("([1], True)")x");
  EXPECT_EQ(Describe(outcomes[1]), R"x("([2], True)")x");
  EXPECT_EQ(Describe(outcomes[2]), R"x("([], False)")x");
}

TEST(Evaluator, AnErrorHasItsClassesItsRuleAndTheLineInTheCase) {
  const auto raised = std::get<Raised>(RunAll(R"(def helper():
    probe.reject()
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

TEST(Evaluator, AnErrorAtTheTopLevelIsNotTheCases) {
  const Outcome outcome =
      RunAll("@rejects('tracer.to_bool')\ndef f(): pass\nprobe.reject()")[0];
  EXPECT_EQ(std::get<Raised>(outcome).line, 0);
}

TEST(Evaluator, ARefusalIsNoError) {
  const Outcome outcome =
      RunAll("@rejects('tracer.to_bool')\ndef f(): probe.unbuilt()")[0];
  EXPECT_TRUE(
      Contains(std::get<Lacking>(outcome).what, "magic is not supported"));
}

}  // namespace
}  // namespace tracespec::runner
