#include "conformance/results/results.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "conformance/results/changes.h"
#include "conformance/results/expectations.h"
#include "conformance/results/junit.h"
#include "conformance/results/scores.h"
#include "conformance/results/status_history.h"
#include "conformance/results/summary.h"
#include "conformance/runner/support/files.h"

namespace tracespec::results {
namespace {

using enum Status;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Entry Value(std::string id, Status status, std::string reason = "") {
  return {std::move(id), {status, {std::move(reason)}}};
}

Entry Error(std::string id, Status status, Step step,
            std::string kind = "contract") {
  return {std::move(id),
          {.status = status, .step = step},
          "some.rule",
          std::move(kind)};
}

Results Of(std::vector<Entry> cases) {
  return {{.name = "mine", .version = "1"}, std::move(cases)};
}

Entry RepeatingJax(Entry entry) {
  entry.verdict.repeats_jax = true;
  return entry;
}

TEST(Scores, CountEachStepAndLeaveOutWhatIsNotGraded) {
  const auto scores = ScoresByArea(
      Of({Value("a/f/right", kPassed), Value("a/f/wrong", kFailed),
          Value("a/f/lacking", kSkipped),
          RepeatingJax(Value("a/f/deviation", kPassed)),
          Error("b/f/names", kPassed, Step::kNames),
          Error("b/f/class", kPassed, Step::kClass),
          Error("b/f/rejects", kFailed, Step::kRejects),
          Error("b/f/limit", kSkipped, Step::kNone, "limit"),
          RepeatingJax(Error("b/f/strict", kPassed, Step::kNone, "strict"))}));
  const Score &a = scores.at("a"), &b = scores.at("b");
  EXPECT_THAT((std::array{a.values, a.right_values, a.errors}),
              ElementsAre(3, 1, 0));
  EXPECT_THAT((std::array{b.errors, b.rejects, b.right_classes, b.right_names}),
              ElementsAre(3, 3, 2, 1));
}

TEST(Json, KeepsEverything) {
  Results results = Of({Value("a/f/g", kFailed, "why"),
                        RepeatingJax(Error("a/f/h", kPassed, Step::kClass))});
  results.implementation.has_weak_types = false;
  results.cases[0].fixes = {"some.rule"};
  results.cases[0].verdict.value = "float32[]{1}";
  results.provenance = {"2026-01-31T12:00:00Z", "Linux x86_64", "abc", 9, 4};
  results.causes = {{"crashes", "a signal", {"jax.jit"}, 2, {"a/f/g"}}};
  const std::string json = AsJson(results);
  EXPECT_THAT(json, testing::AllOf(HasSubstr("x86_64"), HasSubstr("a signal")));
  EXPECT_EQ(AsJson(ParseResults(json, "r.json")), json);
  EXPECT_THAT(json, HasSubstr("float32[]{1}"));
}

TEST(Json, OfTheFirstReleaseOpens) {
  const Results results = ParseResults(
      R"({"format": 1, "implementation": {"name": "reference", "features": []},
      "summary": {"passed": 1, "failed": 0, "skipped": 1}, "cases": [
      {"id": "a/f/g", "status": "passed", "rule": "some.rule", "kind": "limit", "step": "class", "error": "TypeError: no"},
      {"id": "a/f/h", "status": "skipped", "reason": "unsupported: pmap"}]})",
      "old.json");
  EXPECT_EQ(results.cases.at(0).verdict.step, Step::kClass);
  EXPECT_EQ(TotalScore(results).unsupported, 1);
}

TEST(Json, ThatIsDamagedIsRefusedByName) {
  for (const char* text :
       {"", "[]", R"({"format": 2})",
        R"({"format": 1, "implementation": {"name": "a", "features": []},
       "cases": [{"id": "a", "status": "fine"}]})"}) {
    EXPECT_THAT(
        [&] { ParseResults(text, "r.json"); },
        ThrowsMessage<runner::InputError>(HasSubstr("r.json: unusable")));
  }
}

TEST(StatusHistory, HasWhatChangedInEachSeries) {
  std::string text;
  std::vector<std::string> warnings;
  const auto add = [&](Results results, const char* name = "mine") {
    results.implementation.name = name;
    text += StatusHistoryLine(ParseStatusHistory(text, "h", warnings), results);
    return ParseStatusHistory(text, "h", warnings).back().changed;
  };
  const Entry f = Value("a/f/f", kPassed), g = Value("a/f/g", kPassed);
  EXPECT_THAT(add(Of({f, g}))[kPassed], ElementsAre("a/f/f", "a/f/g"));
  EXPECT_THAT(add(Of({g}), "other")[kPassed], ElementsAre("a/f/g"));
  // A partial run forgets nothing of the cases that it left out.
  EXPECT_THAT(add(Of({Value("a/f/g", kFailed)}))[kFailed],
              ElementsAre("a/f/g"));
  text += text.substr(0, 40) + "\r\n";
  EXPECT_THAT(add(Of({f, g}))[kPassed], ElementsAre("a/f/g"));
  EXPECT_THAT(warnings.back(), HasSubstr("h:4: this run is incomplete"));
  EXPECT_THROW(ParseStatusHistory(text + "{}", "h", warnings),
               runner::InputError);
}

TEST(Reports, KeepMarkupAsText) {
  const Results results =
      Of({Value("a/f/g[x/y]", kFailed, "<b>\"&|*\n[a](b)\x1b\xff]]>")});
  EXPECT_THAT(
      AsJUnit(results),
      HasSubstr(
          R"(<testcase classname="a/f" name="g[x/y]" time="0.000"><failure message=")"
          "&#60;b&#62;&#34;&#38;|*&#10;[a](b)\\x1b\uFFFD]]&#62;\">"));
  EXPECT_THAT(AsMarkdown(results),
              HasSubstr(R"(| a/f/g\[x/y\] | &lt;b&gt;"&amp;\|\* \[a\]\(b\) )"));
}

class Expecting : public testing::Test {
 protected:
  static Expectations List(std::string_view text) {
    return {
        "list", text, {"a/pass", "a/fail", "a/skip", "a/unrun", "a/odd[x #1]"}};
  }
  std::vector<std::string> Surprises(std::string_view text) const {
    std::vector<std::string> lines;
    for (const Surprise& surprise : List(text).Surprises(results_))
      lines.push_back(surprise.text);
    return lines;
  }

  const Results results_ =
      Of({Value("a/pass", kPassed), Value("a/fail", kFailed),
          Value("a/skip", kSkipped)});
};

TEST_F(Expecting, AcceptsAListOfFormat1HoweverItWasSaved) {
  for (const char* text :
       {"a/fail", "\uFEFF# tracespec expectations, format 1\r\na/fail\r\n",
        "# why\n\n\ta/fail  # later # on\na/unrun\na/odd[x #1] # too\n"}) {
    EXPECT_THAT(Surprises(text), ElementsAre()) << text;
    EXPECT_THAT(Surprises(List(text).Updated(results_)), ElementsAre()) << text;
  }
}

TEST_F(Expecting, FindsEachKindOfSurprise) {
  EXPECT_THAT(Surprises("a/pass\na/gone\na/skip\na/unrun\na/unrun\n"),
              ElementsAre("list:1: unexpected pass: a/pass",
                          "list: new failure: a/fail",
                          "list:3: was a failure, now excused: a/skip",
                          "list:2: stale line: a/gone is no case",
                          "list:5: stale line: a/unrun is listed twice"));
  EXPECT_THAT(Surprises("missing-error: a/fail\n"),
              ElementsAre("list:1: was missing-error, now wrong-value: a/fail",
                          "list: now excused: a/skip"));
}

TEST_F(Expecting, UpdateKeepsCommentsAndCasesThatWereNotRun) {
  EXPECT_EQ(
      List("# mine\r\na/pass\r\na/fail # why\r\na/unrun # later\r\na/gone")
          .Updated(results_),
      "# tracespec expectations, format 2\r\n# mine\r\nwrong-value: a/fail # "
      "why\r\na/unrun # later\r\nexcused: a/skip\r\n");
}

TEST(Expectations, AnUnsupportedFileTakesOneLineUntilACaseOfItRuns) {
  const auto list = [](std::string_view text) {
    return Expectations("list", text, {"a/f/one", "a/f/two"});
  };
  Results results =
      Of({Value("a/f/one", kSkipped), Value("a/f/two", kSkipped)});
  for (Entry& entry : results.cases) entry.verdict.is_unsupported = true;
  const std::string text = list("").Updated(results);
  EXPECT_THAT(text, testing::EndsWith("format 2\nunsupported: a/f/*\n"));
  EXPECT_THAT(list(text).Surprises(results), ElementsAre());
  const Results later = Of({Value("a/f/one", kPassed)});
  EXPECT_EQ(list(text).Surprises(later).size(), 1);
  EXPECT_THAT(list(text).Updated(later),
              testing::EndsWith("format 2\nunsupported: a/f/two\n"));
}

TEST_F(Expecting, RefusesAnotherFormat) {
  EXPECT_THROW(List("# tracespec expectations, format 3\n"),
               runner::InputError);
  EXPECT_THROW(List(std::string_view("a\0/\0", 4)), runner::InputError);
}

TEST_F(Expecting, JUnitFailsOnlyForSurprises) {
  EXPECT_THAT(AsJUnit(List("a/fail").Judged(results_)),
              Not(HasSubstr("<failure")));
  EXPECT_THAT(AsJUnit(List("a/fail\na/pass").Judged(results_)),
              HasSubstr("<failure message=\"list:2: unexpected pass"));
}

TEST(JUnit, MarksWhatDidNotRunOnlyForBazel) {
  const Results results = Of({Value("a/f/g", kSkipped)});
  EXPECT_THAT(
      AsJUnit(results),
      HasSubstr(
          R"(<testsuites name="mine 1" tests="1" failures="0" errors="0" time="0.000">)"));
  EXPECT_THAT(AsJUnit(results), Not(HasSubstr("notrun")));
  EXPECT_THAT(AsJUnit(results, /*is_for_bazel=*/true),
              HasSubstr(R"(status="notrun")"));
}

TEST(Scores, CountNamesOnlyWhereACaseListsSome) {
  Results results = Of({Error("a/f/g", kPassed, Step::kNames),
                        Error("a/f/h", kPassed, Step::kClass)});
  results.cases[0].lists_names = false;
  const Score score = TotalScore(ParseResults(AsJson(results), "r.json"));
  EXPECT_THAT((std::array{score.right_names, score.with_names}),
              ElementsAre(0, 1));
}

TEST(Changes, AFailureCanGetWorse) {
  const auto regressions = [](Entry before, Entry after) {
    return Compare(Of({std::move(before)}), Of({std::move(after)})).regressions;
  };
  const Entry spurious = Value("a", kFailed, "unexpected error"),
              wrong = Value("a", kFailed, "result has the wrong value"),
              crash = Value("a", kFailed, "crashed: no answer");
  Entry lacking = Value("a", kSkipped);
  lacking.verdict.is_unsupported = true;
  EXPECT_EQ(regressions(spurious, wrong), 1);
  EXPECT_EQ(regressions(wrong, crash), 1);
  EXPECT_EQ(regressions(wrong, lacking), 1);
  EXPECT_EQ(regressions(wrong, spurious), 0);
}

TEST(Changes, TellRegressionsFromTheRest) {
  const Results before =
      Of({Value("same", kFailed, "crashed\n0x1"), Value("breaks", kPassed),
          Value("dropped", kPassed), Value("mended", kFailed),
          Value("gone", kPassed), Error("vaguer", kPassed, Step::kNames)});
  const Results after =
      Of({Value("same", kFailed, "crashed\n0x2"),
          Value("breaks", kFailed, "wrong value"), Value("dropped", kSkipped),
          Value("mended", kPassed), Value("added", kPassed),
          Error("vaguer", kPassed, Step::kClass)});
  const Changes changes = Compare(before, after);
  EXPECT_THAT(changes.text,
              HasSubstr("Now fail (1):\n  breaks\n    was: passed\n    now: "
                        "failed: wrong value\n"));
  EXPECT_THAT(
      changes.text,
      testing::EndsWith("3 regressions, 1 improvements, 2 other changes\n"));
  EXPECT_THAT(changes.text, Not(HasSubstr("same")));
  EXPECT_EQ(Compare(after, after).regressions, 0);
}

}  // namespace
}  // namespace tracespec::results
