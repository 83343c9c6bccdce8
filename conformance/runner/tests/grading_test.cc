// Records a small corpus, and checks implementations that have one fault each.

#include "conformance/runner/grading/report.h"
#include "conformance/runner/tests/support.h"

namespace tracespec::runner {
namespace {

class Grading : public testing::Test {
 protected:
  explicit Grading(RuleKind kind = RuleKind::kContract)
      : rule_(RuleOfKind(kind)), corpus_(RejectionAndTwin(rule_)) {
    for (auto* implementation : {&jax_, &reference_, &other_}) {
      Teach(*implementation, rule_);
    }
    if (kind == RuleKind::kStrict) jax_.outcomes["broken"] = ValueTree();
    if (kind == RuleKind::kAccident) Error(jax_).classes = {"AssertionError"};
    corpus_.Record(jax_);
  }

  static Raised& Error(ScriptedImplementation& implementation) {
    return std::get<Raised>(implementation.outcomes.at("broken"));
  }
  Verdict Broken(Implementation& implementation) const {
    return corpus_.Check(implementation, {"broken"}).at("broken");
  }
  Verdict Fixed(Implementation& implementation) const {
    return corpus_.Check(implementation, {"fixed"}).at("fixed");
  }

  const RuleInfo& rule_;
  ScratchCorpus corpus_;
  ScriptedImplementation jax_ = ScriptedImplementation::PinnedJax();
  ScriptedImplementation reference_ = ScriptedImplementation::Reference();
  ScriptedImplementation other_ = ScriptedImplementation::Other();
};

TEST_F(Grading, PassesWhatIsRight) {
  for (auto* implementation : {&jax_, &reference_, &other_}) {
    EXPECT_TRUE(Passed(Fixed(*implementation)));
    EXPECT_TRUE(Passed(Broken(*implementation)));
    EXPECT_EQ(Broken(*implementation).step, Step::kNames);
  }
}

TEST_F(Grading, FailsAWrongValue) {
  other_.outcomes["fixed"] = Reals({1, 2.001});
  EXPECT_TRUE(Failed(Fixed(other_), "wrong value"));
}

TEST_F(Grading, FailsAnUnexpectedError) {
  other_.outcomes["fixed"] = ErrorFor(rule_, 8, "");
  EXPECT_TRUE(Failed(Fixed(other_), "unexpected error"));
}

TEST_F(Grading, FailsAMissingError) {
  other_.outcomes["broken"] = ValueTree();
  EXPECT_TRUE(Failed(Broken(other_), "missing error"));
  EXPECT_EQ(Broken(other_).line, kFaultyLine);
}

TEST_F(Grading, FailsAnErrorAtTheWrongStatement) {
  Error(other_).line = kSetupLine;
  EXPECT_TRUE(Failed(Broken(other_), "wrong statement"));
  EXPECT_EQ(Broken(other_).step, Step::kNone);
  Error(other_).line = 0;
  EXPECT_TRUE(Failed(Broken(other_), "outside the case's body"));
}

TEST_F(Grading, FailsAWrongClassButTakesASubclass) {
  Error(other_).classes = {"Exception"};
  EXPECT_TRUE(Failed(Broken(other_), "wrong class"));
  EXPECT_EQ(Broken(other_).step, Step::kRejects);
  Error(other_).classes = {"Special", std::string(rule_.error_class)};
  EXPECT_TRUE(Passed(Broken(other_)));
}

TEST_F(Grading, NamesAreAScoreForOthersAndADemandOnTheReference) {
  Error(other_).message = Error(reference_).message = "something is wrong";
  EXPECT_TRUE(Passed(Broken(other_)));
  EXPECT_EQ(Broken(other_).step, Step::kClass);
  EXPECT_TRUE(Failed(Broken(reference_), "does not name float32[3,2]"));
}

TEST_F(Grading, OnlyTheReferenceMustGiveTheRule) {
  Error(other_).rule = Error(reference_).rule = "";
  EXPECT_TRUE(Passed(Broken(other_)));
  EXPECT_TRUE(Failed(Broken(reference_), "wrong rule"));
}

TEST_F(Grading, ACrashOrAMissingFeatureIsNoRejection) {
  other_.outcomes["broken"] = Crashed{"signal"};
  EXPECT_TRUE(Failed(Broken(other_), "crashed: signal"));
  other_.outcomes["broken"] = reference_.outcomes["broken"] = Lacking{"pmap"};
  EXPECT_TRUE(Skipped(Broken(other_), "unsupported: pmap"));
  EXPECT_TRUE(Failed(Broken(reference_), "unsupported: pmap"));
}

TEST_F(Grading, ARejectionNeedsItsTwinEvenIfThatIsFilteredOut) {
  other_.outcomes["fixed"] = ErrorFor(rule_, 8, "");
  EXPECT_TRUE(Failed(Broken(other_), "its twin area/file/fixed fails"));
  EXPECT_EQ(Broken(other_).step, Step::kNone);
  other_.outcomes["fixed"] = Lacking{"pmap"};
  EXPECT_TRUE(Skipped(Broken(other_), "its twin"));
  corpus_.Edit(kCaseSuffix, "fixes", "quirk");
  EXPECT_TRUE(Failed(Broken(reference_), "no twin"));
}

TEST_F(Grading, ATwinRunsOnce) {
  corpus_.Check(other_);
  EXPECT_EQ(other_.calls, (std::vector<std::string>{"broken", "fixed"}));
}

TEST_F(Grading, ACaseThatNeedsAnUndeclaredFeatureIsNotRun) {
  corpus_.Edit(kCaseSuffix, "fixes", "config={'jax_custom_jvp3': True}, fixes");
  other_.who.features = {kCustomJvpClassic};
  EXPECT_TRUE(Skipped(Fixed(other_), kCustomJvp3));
  EXPECT_TRUE(other_.calls.empty());
}

TEST_F(Grading, FailsAMissingGoldenAndAGoldenWithoutACase) {
  corpus_.Edit(kCaseSuffix, "def fixed", "def renamed");
  const auto verdicts = corpus_.Check(other_);
  EXPECT_TRUE(Failed(verdicts.at("renamed"), "missing golden"));
  EXPECT_TRUE(Failed(verdicts.at("fixed"), "golden without a case"));
  EXPECT_FALSE(corpus_.Check(other_, {"renamed"}).contains("fixed"));
}

TEST_F(Grading, FailsAStaleGolden) {
  corpus_.Edit(kCaseSuffix, "fixes", "config={'jax_enable_x64': True}, fixes");
  EXPECT_TRUE(Failed(Fixed(reference_), "other flags"));
  corpus_.Edit(kGoldenSuffix, rule_.error_class, "KeyError");
  EXPECT_TRUE(Failed(Broken(reference_), "its class is KeyError"));
}

TEST_F(Grading, AReplayOnJaxFailsEditedGoldensAndALostPhrase) {
  corpus_.Edit(kGoldenSuffix, "\"statement\":2", "\"statement\":1");
  EXPECT_TRUE(Failed(Broken(jax_), "not what JAX gives"));
  corpus_.Edit(kGoldenSuffix, "2.0]", "2.5]");
  EXPECT_TRUE(Failed(Fixed(jax_), "not what JAX gives"));
  corpus_.Record(jax_);
  Error(jax_).message = "reworded";
  EXPECT_TRUE(Failed(Broken(jax_), "key phrase"));
}

TEST_F(Grading, SnapshotsPinTheReferencesMessages) {
  const auto check = [&] {
    return corpus_.Check(reference_, {}, SnapshotPolicy::kRequired);
  };
  EXPECT_TRUE(Failed(check().at("broken"), "missing snapshot"));
  corpus_.Bless(reference_);
  EXPECT_TRUE(Passed(check().at("broken")));

  Error(reference_).message += " again";
  Error(other_).message += " again";
  EXPECT_TRUE(Failed(Broken(reference_), "the message has changed"));
  EXPECT_TRUE(Passed(Broken(other_)));
  corpus_.Bless(reference_, {"fixed"});
  EXPECT_TRUE(Failed(Broken(reference_), "the message has changed"));
  corpus_.Bless(reference_);
  EXPECT_TRUE(Passed(Broken(reference_)));

  corpus_.Edit(kSnapshotSuffix, "broken", "gone");
  EXPECT_TRUE(Failed(check().at("gone"), "snapshot without a case"));
  corpus_.Bless(reference_);
  EXPECT_FALSE(check().contains("gone"));
}

TEST_F(Grading, AWrongErrorIsNotBlessed) {
  Error(reference_).line = kSetupLine;
  corpus_.Bless(reference_);
  EXPECT_THROW(ReadFile(corpus_.PathOf(kSnapshotSuffix)), InputError);
}

TEST_F(Grading, ReportsShowTheLineBothSidesAndHowToRerun) {
  other_.outcomes["fixed"] = Reals({1, 3});
  const Corpus corpus = Corpus::Read(corpus_.folder());
  Checker checker(corpus, other_, SnapshotPolicy::kIgnored);
  const std::vector<CaseResult> results = {checker.Check(*corpus.cases()[0]),
                                           checker.Check(*corpus.cases()[1])};
  EXPECT_EQ(DescribeFailure(corpus, results[1], "tracespec check"),
            R"(FAILED area/file/fixed
       why: result has the wrong value at [1]: 3 instead of 2
        at: )" + corpus_.PathOf(kCaseSuffix) +
                R"(:8
            return use(prepare())
  expected: float32[2]{1, 2}
    actual: float32[2]{1, 3}
     rerun: tracespec check area/file/fixed
)");
}

class GradingALimit : public Grading {
 protected:
  GradingALimit() : Grading(RuleKind::kLimit) {}
};

TEST_F(GradingALimit, OnlyOthersMayAccept) {
  for (auto* implementation : {&jax_, &reference_, &other_}) {
    implementation->outcomes["broken"] = ValueTree();
  }
  EXPECT_TRUE(Skipped(Broken(other_), "limit"));
  EXPECT_TRUE(Failed(Broken(reference_), "missing error"));
  EXPECT_TRUE(Failed(Broken(jax_), "JAX accepts"));
}

class GradingAnAccident : public Grading {
 protected:
  GradingAnAccident() : Grading(RuleKind::kAccident) {}
};

TEST_F(GradingAnAccident, OthersMayRaiseAnyClass) {
  EXPECT_TRUE(Passed(Broken(reference_)));
  EXPECT_TRUE(Passed(Broken(jax_)));
  for (auto* implementation : {&jax_, &reference_, &other_}) {
    Error(*implementation).classes = {"KeyError"};
  }
  EXPECT_TRUE(Passed(Broken(other_)));
  EXPECT_TRUE(Failed(Broken(reference_), "wrong class"));
  EXPECT_TRUE(Failed(Broken(jax_), "not what JAX gives"));
}

class GradingAStrictRule : public Grading {
 protected:
  GradingAStrictRule() : Grading(RuleKind::kStrict) {}
};

TEST_F(GradingAStrictRule, TheReferenceMustReject) {
  EXPECT_TRUE(Passed(Broken(reference_)));
  reference_.outcomes["broken"] = ValueTree();
  EXPECT_TRUE(Failed(Broken(reference_), "missing error"));
}

TEST_F(GradingAStrictRule, OthersNeverFail) {
  EXPECT_TRUE(Passed(Broken(other_)));
  other_.outcomes["fixed"] = Crashed{"signal"};
  EXPECT_TRUE(Skipped(Broken(other_), "twin"));
  other_.outcomes["broken"] = ValueTree();
  EXPECT_TRUE(Skipped(Broken(other_), "only the reference"));
}

TEST_F(GradingAStrictRule, JaxMustStillDoWhatItDid) {
  EXPECT_TRUE(Passed(Broken(jax_)));
  Teach(jax_, rule_);
  EXPECT_TRUE(Failed(Broken(jax_), "not what JAX gives"));
}

}  // namespace
}  // namespace tracespec::runner
