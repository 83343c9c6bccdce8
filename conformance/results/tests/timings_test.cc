#include "conformance/results/timings.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "conformance/results/statistics.h"
#include "conformance/results/timing_changes.h"
#include "conformance/runner/support/files.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Sample = std::vector<double>;

Sample Counting(int count, double first) {
  Sample values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

std::string Line(const Sample& nanoseconds, const char* host = "a") {
  const auto row = [](double time) {
    return Format(R"({{"name":"b","real_time":{},"time_unit":"ns"}})", time);
  };
  return Format(R"({{"context":{{"host_name":"{}"}},"benchmarks":[{}]}})", host,
                Join(nanoseconds, row));
}

Changes Between(const std::string& before, const std::string& after,
                double threshold = 5) {
  return Compare(ParseHistory(before, "").runs[0],
                 ParseHistory(after, "").runs[0], threshold);
}

// The expected values are SciPy's: permutation_test, and mannwhitneyu for the
// large samples.
TEST(RankTest, GivesKnownProbabilities) {
  EXPECT_NEAR(RankTest(Counting(5, 0), Counting(5, 10)), 0.007936507936507936,
              1e-9);
  EXPECT_NEAR(RankTest(Sample{1, 2, 4, 7}, Sample{3, 5, 6, 8, 9}),
              0.19047619047619047, 1e-9);
  EXPECT_NEAR(RankTest(Sample{1, 2, 2, 3, 3}, Sample{2, 3, 4, 4, 5}),
              0.1111111111111111, 1e-9);
  EXPECT_NEAR(RankTest(Counting(40, 0), Counting(50, 3)), 0.010522066922654,
              1e-9);
  EXPECT_EQ(RankTest(Sample(5, 1), Sample(5, 1)), 1);
  EXPECT_EQ(RankTest(Sample(50, 1), Sample(50, 1)), 1);
}

TEST(Regression, NeedsSignificanceSizeAndOneMachine) {
  const std::string before = Line(Counting(5, 1000)),
                    slower = Line(Counting(5, 1200));
  EXPECT_EQ(Between(before, slower).regressions, 1);
  EXPECT_THAT(Between(slower, before).text,
              HasSubstr("0 regressions, 1 improvements"));
  EXPECT_EQ(Between(before, slower, 25).regressions, 0);
  EXPECT_EQ(Between(before, Line(Counting(5, 1010))).regressions, 0);
  EXPECT_EQ(Between(before, Line({900, 950, 1300, 1400, 9000})).regressions, 0);
  EXPECT_THAT(Between(before, Line(Counting(5, 1200), "other")).text,
              HasSubstr("0 regressions, 0 improvements, 1 not judged"));
  EXPECT_THAT(Between(Line(Counting(3, 1000)), Line(Counting(3, 5000))).text,
              HasSubstr("at least 4 repetitions"));
  EXPECT_EQ(
      Between(Line(Counting(4, 1000)), Line(Counting(4, 5000))).regressions, 1);
}

TimedRun RunOf(size_t benchmarks, const Timing& first, const Timing& others) {
  TimedRun run = {.timings = {{"first", first}}};
  while (run.timings.size() < benchmarks)
    run.timings[Format("{}", run.timings.size())] = others;
  return run;
}

int Regressions(const Timing& before, const Timing& after,
                size_t benchmarks = 1) {
  return Compare(RunOf(benchmarks, before, before),
                 RunOf(benchmarks, after, before), kDefaultThresholdPercent)
      .regressions;
}

TEST(Regression, IsJudgedBesideTheCalibration) {
  const Sample usual = Counting(10, 100), slow = Counting(10, 200);
  EXPECT_EQ(Regressions({usual, usual}, {slow, usual}), 0);
  EXPECT_EQ(Regressions({usual, usual}, {usual, slow}), 1);
  EXPECT_EQ(Regressions({usual}, {slow, usual}), 1);
}

TEST(Regression, MustBeSurerAmongMoreBenchmarks) {
  const Timing before = {Counting(10, 100)};
  Timing after = {Counting(10, 130)};
  EXPECT_EQ(Regressions(before, after, 50), 1);
  after.microseconds[0] = after.microseconds[1] = 50;
  EXPECT_EQ(Regressions(before, after, 1), 1);
  EXPECT_EQ(Regressions(before, after, 50), 0);
}

TEST(Regression, MustClearTheSpreadOfTheRepetitions) {
  const Timing before = {{100, 101, 102, 103, 104}};
  EXPECT_EQ(Regressions(before, {{113, 114, 115, 116, 117}}), 1);
  EXPECT_EQ(Regressions(before, {{105, 107, 115, 130, 150}}), 0);
}

TEST(Regression, OfAnExactCountNeedsNoRepetitions) {
  const auto with = [](double allocations) {
    return Timing{{100}, {}, {{"allocations", allocations}}};
  };
  EXPECT_EQ(Regressions(with(100), with(120)), 1);
  EXPECT_EQ(Regressions(with(100), with(101)), 0);
  EXPECT_EQ(Regressions(with(120), with(100)), 0);
}

TEST(History, KeepsEachRepetitionInOneRow) {
  const std::string repeated = R"({"context":{},"benchmarks":[
      {"name": "b", "real_time": 3.0, "time_unit": "ms", "calibrated": 0.5},
      {"name": "b", "real_time": 1.0, "time_unit": "ms", "calibrated": 0.25},
      {"name": "b", "real_time": 2.0, "time_unit": "ms", "calibrated": 0.75},
      {"name": "b_cv", "run_type": "aggregate", "real_time": 0.1}]})";
  const runner::Json run = WithOneRowEach(ParseBenchmarkJson(repeated));
  ASSERT_EQ(run["benchmarks"].size(), 1);
  EXPECT_EQ(run["benchmarks"][0]["real_time"], 2.0);
  const Timing read =
      ParseHistory(runner::DumpLine(run), "f").runs[0].timings.at("b");
  EXPECT_THAT(read.microseconds, ElementsAre(3000, 1000, 2000));
  EXPECT_THAT(read.calibrated, ElementsAre(0.5, 0.25, 0.75));
}

TEST(History, ReadsGoogleBenchmarkAsItWrites) {
  const History history = ParseHistory(R"({
    "context": {"num_cpus": 2},
    "benchmarks": [
      {"name": "b", "run_type": "iteration", "real_time": 2, "time_unit": "ms", "ratio": 3},
      {"name": "b_cv", "run_type": "aggregate", "real_time": -NaN},
      {"name": "c", "error_occurred": true}]})",
                                       "f");
  ASSERT_EQ(history.runs[0].timings.size(), 1);
  EXPECT_THAT(history.runs[0].timings.at("b").microseconds, ElementsAre(2000));
}

TEST(History, SkipsOnlyALineThatWasCutShort) {
  const std::string line = Line({1000});
  const History history = ParseHistory(
      Format("\uFEFF{0}\r\n{1}\n\n{0}", line, line.substr(0, 30)), "f");
  EXPECT_EQ(history.runs.size(), 2);
  EXPECT_THAT(history.warnings, ElementsAre(HasSubstr("f:2: ")));
  for (const std::string& damaged :
       {line + "\nnonsense", Line({-1}), line.substr(0, 30),
        std::string(R"({"context":{"tracespec_format":"2"},"benchmarks":[]})")})
    EXPECT_THROW(ParseHistory(damaged, "f"), runner::InputError) << damaged;
}

}  // namespace
}  // namespace tracespec::results
