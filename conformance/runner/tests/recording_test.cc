// What recording refuses, and what it does to the files.

#include "conformance/runner/tests/support.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

class Recording : public testing::Test {
 protected:
  Recording() { Teach(jax_, rule_); }

  Raised& Error() { return std::get<Raised>(jax_.outcomes.at("broken")); }
  Verdict Record(const std::string& name) {
    return corpus_.Record(jax_, {name}).at(name);
  }
  std::string Stored() const { return ReadFile(corpus_.PathOf(kGoldenSuffix)); }

  const RuleInfo& rule_ = *FindRule("linear_transpose.cotangent_type");
  ScratchCorpus corpus_{RejectionAndTwin(rule_)};
  ScriptedImplementation jax_ = ScriptedImplementation::PinnedJax();
};

TEST_F(Recording, StoresTheReleaseTheFlagsAndNoMessages) {
  corpus_.Record(jax_);
  EXPECT_EQ(Stored(), Format(R"({{
 "format": 1,
 "jax": "{}",
 "flags": {{"jax_custom_jvp3":true,"jax_enable_x64":false,"jax_num_cpu_devices":8}},
 "cases": {{
  "broken": {{"error":"TypeError","statement":2}},
  "fixed": {{"value":{{"dtype":"float32","shape":[2],"data":[1.0,2.0]}}}}
 }}
}}
)",
                             DefaultEdition().release));
}

TEST_F(Recording, KnowsTheReleaseThatTheEnvironmentPins) {
  EXPECT_TRUE(Contains(ReadFile("tools/environments/jax.lock"),
                       Format("pip jax=={}\n", DefaultEdition().release)));
  EXPECT_TRUE(Contains(ReadFile("tools/environments/jax-newest.lock"),
                       Format("pip jax=={}\n", AllEditions().back().release)));
}

TEST_F(Recording, TakesOnlyJaxAndRemembersEachRelease) {
  auto reference = ScriptedImplementation::Reference();
  EXPECT_TRUE(Contains(InputErrorOf([&] { corpus_.Record(reference); }),
                       "goldens come only from jax"));
  corpus_.Record(jax_);
  jax_.who.version = "0.10.2";
  EXPECT_TRUE(Passed(Record("fixed")));
  const Goldens goldens = ParseGoldens(Stored(), "");
  EXPECT_EQ(goldens.at("broken").release, DefaultEdition().release);
  EXPECT_EQ(goldens.at("fixed").release, "0.10.2");
}

TEST_F(Recording, RefusesAnErrorThatIsNotTheRules) {
  Error().message = "f() takes 1 positional argument";
  EXPECT_TRUE(Failed(Record("broken"), "key phrase"));
  Teach(jax_, rule_);
  Error().classes = {"ValueError"};
  EXPECT_TRUE(Failed(Record("broken"), "another class"));
  Error().classes = {"UnexpectedTracerError", "TypeError"};
  EXPECT_TRUE(Failed(Record("broken"), "another class"));
  Teach(jax_, rule_);
  Error().line = 0;
  EXPECT_TRUE(Failed(Record("broken"), "outside the body"));
  EXPECT_THROW(Stored(), InputError);
}

TEST_F(Recording, StoresThePublicBaseOfAPrivateClassAndNeedsNoNames) {
  Error().classes = {"PrivateError", "TypeError"};
  Error().message = rule_.phrase;
  EXPECT_TRUE(Passed(Record("broken")));
  EXPECT_TRUE(Contains(Stored(), R"("error":"TypeError")"));
}

TEST_F(Recording, RefusesTheWrongKindOfOutcome) {
  jax_.outcomes = {{"broken", ValueTree()}, {"fixed", ErrorFor(rule_, 8, "")}};
  EXPECT_TRUE(Failed(Record("broken"), "JAX accepts"));
  EXPECT_TRUE(Failed(Record("fixed"), "JAX rejects"));
  jax_.outcomes["broken"] = Crashed{"signal"};
  EXPECT_TRUE(Failed(Record("broken"), "no answer"));
}

TEST_F(Recording, RefusesAValueThatDependsOnJitUnlessTheCaseSaysSo) {
  jax_.outcomes_without_jit["fixed"] = Reals({1, 3});
  EXPECT_TRUE(Failed(Record("fixed"), "jax.disable_jit"));
  jax_.outcomes_without_jit["fixed"] = ErrorFor(rule_, 8, "");
  EXPECT_TRUE(Failed(Record("fixed"), "jax.disable_jit"));
  corpus_.Edit(kCaseSuffix, "fixes", "staging=True, fixes");
  EXPECT_TRUE(Passed(Record("fixed")));
}

TEST_F(Recording, RefusesAValueThatZerosWouldPassForUnlessTheCaseSaysWhy) {
  jax_.outcomes["fixed"] = Reals({0, -2.5e-8});
  EXPECT_EQ(Record("fixed").status, Status::kFailed);
  corpus_.Edit(kCaseSuffix, "fixes", "tiny='It underflows.', fixes");
  EXPECT_TRUE(Passed(Record("fixed")));
}

TEST_F(Recording, KeepsTheGoldensOfFilteredAndRefusedCases) {
  corpus_.Record(jax_);
  const std::string before = Stored();
  jax_.outcomes["fixed"] = Reals({5, 6});
  Record("broken");
  EXPECT_EQ(Stored(), before);
  jax_.outcomes["fixed"] = Crashed{"signal"};
  corpus_.Record(jax_);
  EXPECT_EQ(Stored(), before);
}

TEST_F(Recording, DropsTheGoldensOfDeletedCasesAndFiles) {
  corpus_.Record(jax_);
  const std::string orphan = corpus_.folder() + "/gone.golden.json";
  WriteFile(orphan, Stored());
  corpus_.Edit(kCaseSuffix, "@accepts", "@jit");
  corpus_.Record(jax_);
  EXPECT_EQ(Stored().find("fixed"), std::string::npos);
  EXPECT_EQ(ReadCorpusFiles(corpus_.folder()).size(), 2);
}

TEST_F(Recording, LeavesAFileThatIsNotItsOwn) {
  const std::string foreign = corpus_.folder() + "/other.golden.json";
  WriteFile(foreign, "[1, 2]");
  EXPECT_THROW(corpus_.Record(jax_), InputError);
  EXPECT_EQ(ReadFile(foreign), "[1, 2]");
}

TEST_F(Recording, ReplacesADamagedFileOnlyAsAWhole) {
  WriteFile(corpus_.PathOf(kGoldenSuffix), "<<<<<<< HEAD");
  EXPECT_THROW(Record("fixed"), InputError);
  corpus_.Record(jax_);
  EXPECT_TRUE(Passed(corpus_.Check(jax_).at("broken")));
}

constexpr char kDeviation[] = R"(def by_hand():
    return 6
@accepts(deviation="JAX counts thrice", witness=by_hand)
def total():
    return 18
)";

TEST(Deviation, OthersAreHeldToTheWitnessAndJaxToItself) {
  const ScratchCorpus corpus(kDeviation);
  auto jax = ScriptedImplementation::PinnedJax();
  auto other = ScriptedImplementation::Other();
  jax.outcomes = {{"total", Reals({18})}, {"by_hand", Reals({6})}};
  ASSERT_TRUE(Passed(corpus.Record(jax).at("total")));

  other.outcomes["total"] = Reals({6});
  EXPECT_TRUE(Passed(corpus.Check(other).at("total")));
  other.outcomes["total"] = Reals({18});
  EXPECT_TRUE(Failed(corpus.Check(other).at("total"), "wrong value"));

  EXPECT_TRUE(Passed(corpus.Check(jax).at("total")));
  for (const char* number : {"[6.0]", "[18.0]"}) {
    corpus.Record(jax);
    corpus.Edit(kGoldenSuffix, number, "[7.0]");
    EXPECT_TRUE(Failed(corpus.Check(jax).at("total"), "not what JAX gives"));
  }
}

TEST(Deviation, AnotherReleaseOfJaxMayKeepItOrMendIt) {
  const ScratchCorpus corpus(kDeviation);
  auto jax = ScriptedImplementation::PinnedJax();
  jax.outcomes = {{"total", Reals({18})}, {"by_hand", Reals({6})}};
  corpus.Record(jax);
  jax.who.version = "99";
  for (const double total : {18, 6}) {
    jax.outcomes["total"] = Reals({total});
    const Verdict verdict = corpus.Check(jax).at("total");
    EXPECT_TRUE(Passed(verdict));
    EXPECT_EQ(verdict.repeats_jax, total == 18);
  }
  jax.outcomes["total"] = Reals({7});
  EXPECT_TRUE(Failed(corpus.Check(jax).at("total"), "wrong value"));
}

TEST(Deviation, MayBeAnErrorInJaxButMustBeOne) {
  const ScratchCorpus corpus(kDeviation);
  auto jax = ScriptedImplementation::PinnedJax();
  jax.outcomes = {{"total", Raised{{"AssertionError"}, "", 5}},
                  {"by_hand", Reals({6})}};
  EXPECT_TRUE(Passed(corpus.Record(jax).at("total")));
  EXPECT_TRUE(Passed(corpus.Check(jax).at("total")));
  jax.outcomes["total"] = Reals({6});
  EXPECT_TRUE(Failed(corpus.Record(jax).at("total"), "no deviation"));
  EXPECT_TRUE(Failed(corpus.Check(jax).at("total"), "no deviation"));
}

}  // namespace
}  // namespace tracespec::runner
