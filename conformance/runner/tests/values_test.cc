// Comparing results and messages, and storing them.

#include <cmath>
#include <limits>

#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/snapshot.h"
#include "conformance/runner/grading/compare.h"
#include "conformance/runner/grading/names.h"
#include "conformance/runner/tests/support.h"

namespace tracespec::runner {
namespace {

constexpr double kInf = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

std::string Fault(const ValueTree& expected, const ValueTree& actual) {
  return FirstDifference(expected, actual).value_or(Difference()).reason;
}

bool IsClose(double expected, double actual, std::string_view dtype) {
  return !FirstDifference(Reals({expected}, dtype), Reals({actual}, dtype));
}

ValueTree Integers(std::string_view dtype, std::vector<int64_t> numbers) {
  return {ArrayLeaf{.dtype = FindElementType(dtype),
                    .shape = {std::ssize(numbers)},
                    .integers = numbers}};
}

TEST(Compare, ToleranceDependsOnTheDtype) {
  EXPECT_TRUE(IsClose(100, 100.0005, "float32"));
  EXPECT_FALSE(IsClose(100, 100.002, "float32"));
  EXPECT_TRUE(IsClose(100, 100 + 5e-11, "float64"));
  EXPECT_FALSE(IsClose(100, 100 + 1e-9, "float64"));
  EXPECT_TRUE(IsClose(100, 100.25, "float16"));
  EXPECT_FALSE(IsClose(100, 101, "float16"));
  EXPECT_TRUE(IsClose(100, 101, "bfloat16"));
  EXPECT_FALSE(IsClose(100, 103, "bfloat16"));
}

TEST(Compare, SpecialNumbersMatchOnlyThemselves) {
  for (const double a : {kNan, kInf, -kInf, 0.0, 3e38}) {
    for (const double b : {kNan, kInf, -kInf, 0.0, 3e38}) {
      EXPECT_EQ(IsClose(a, b, "float32"),
                a == b || (std::isnan(a) && std::isnan(b)))
          << a << " against " << b;
    }
  }
}

TEST(Compare, SubnormalsEqualZero) {
  EXPECT_TRUE(IsClose(0, 6e-5, "float16"));
  EXPECT_TRUE(IsClose(1e-39, 0, "float32"));
  EXPECT_TRUE(IsClose(0, 1e-310, "float64"));
}

TEST(Compare, ComplexPartsAreMeasuredAgainstTheModulus) {
  const ValueTree expected = Reals({1000, 0}, "complex64");
  EXPECT_EQ(Fault(expected, Reals({1000, 1e-3}, "complex64")), "");
  EXPECT_NE(Fault(expected, Reals({1000, 0.1}, "complex64")), "");
  EXPECT_NE(Fault(Reals({kInf, 1}, "complex64"), Reals({kInf, 2}, "complex64")),
            "");
}

TEST(Compare, IntegersAreExactBeyondDoublePrecision) {
  constexpr int64_t kLarge = int64_t{1} << 60;
  EXPECT_NE(Fault(Integers("int64", {kLarge}), Integers("int64", {kLarge + 1})),
            "");
}

TEST(Compare, AWrongNumberComesBeforeAWrongDtype) {
  EXPECT_EQ(Fault(TupleOf({Reals({1}), Reals({2})}),
                  TupleOf({Reals({1}, "float64"), Reals({3}, "float64")})),
            "result[1] has the wrong value at [0]: 3 instead of 2");
}

TEST(Compare, SemanticsTakesAnyWidthOfTheSameKind) {
  const auto agree = [](const ValueTree& expected, const ValueTree& actual) {
    return !FirstDifference(expected, actual, {Level::kSemantics});
  };
  EXPECT_TRUE(agree(Reals({0.1}), Reals({0.1000001}, "float64")));
  EXPECT_TRUE(agree(Reals({0.1000001}, "float64"), Reals({0.1})));
  EXPECT_TRUE(agree(Integers("int32", {7}), Integers("uint8", {7})));
  EXPECT_TRUE(
      agree(TupleOf({Reals({1})}), {Container{"list", {}, {Reals({1})}}}));
  EXPECT_FALSE(agree(Reals({0.1}), Reals({0.101}, "float64")));
  EXPECT_FALSE(agree(Integers("int32", {-1}), Integers("uint64", {-1})));
  EXPECT_FALSE(agree(Integers("int32", {7}), Reals({7})));
  EXPECT_FALSE(agree(Reals({1}), Reals({1, 1})));
}

TEST(Compare, TolerancesCanBeScaled) {
  EXPECT_TRUE(
      FirstDifference(Reals({1}), Reals({1.001}), {.tolerance_scale = 10}));
  EXPECT_FALSE(
      FirstDifference(Reals({1}), Reals({1.001}), {.tolerance_scale = 100}));
}

TEST(Compare, SaysWhatDiffersAndWhere) {
  ValueTree matrix = Reals({1, 2, 3, 4, 5, 6});
  std::get<ArrayLeaf>(matrix.node).shape = {2, 3};
  ValueTree changed = matrix;
  std::get<ArrayLeaf>(changed.node).reals[3] = 0.1;
  ValueTree weak = matrix;
  std::get<ArrayLeaf>(weak.node).weak = true;

  EXPECT_EQ(Fault(TupleOf({{}, matrix}), TupleOf({{}, changed})),
            "result[1] has the wrong value at [1, 0]: 0.1 instead of 4");
  EXPECT_EQ(Fault(matrix, weak), "result should not be weakly typed");
  EXPECT_EQ(Fault(matrix, Reals({1, 2, 3, 4, 5, 6})),
            "result has the wrong shape");
  EXPECT_EQ(Fault(Reals({}), Reals({}, "float64")),
            "result has the wrong dtype: float64 instead of float32");
  EXPECT_EQ(Fault({"a"}, {"b"}), "result is the wrong text");
}

TEST(Compare, StructureCountsInFull) {
  const std::vector<ValueTree> different = {{},
                                            {"None"},
                                            TupleOf({}),
                                            TupleOf({{}}),
                                            {Container{"list", {}, {{}}}},
                                            {Container{"Point", {}, {{}}}},
                                            {Container{"dict", {"a"}, {{}}}},
                                            {Container{"dict", {"b"}, {{}}}}};
  for (const ValueTree& a : different) {
    for (const ValueTree& b : different) {
      EXPECT_EQ(Fault(a, b), &a == &b ? "" : "result has the wrong structure");
    }
  }
}

TEST(Goldens, EveryKindOfValueSurvivesTheFile) {
  const ValueTree value =
      TupleOf({{},
               {"\"quoted\"\n[é"},
               Reals({0.1F, kNan, kInf, -kInf, -0.0, 3.4e38F}),
               Reals({0.1, 1e-300}, "float64"),
               Reals({1.5, kNan}, "complex64"),
               Reals({}, "bfloat16"),
               Integers("bool", {0, 1}),
               Integers("int64", {std::numeric_limits<int64_t>::min()}),
               Integers("uint64", {-1}),
               {ArrayLeaf{.dtype = FindElementType("float0"), .shape = {2, 3}}},
               {ArrayLeaf{FindElementType("int32"), {}, /*weak=*/true, {7}}},
               {Container{"dict", {"dtype", "node"}, {{}, TupleOf({})}}}});
  const Config x64 = {.enable_x64 = true, .custom_jvp3 = true};
  const std::string text = SerializeGoldens(
      {{"dtype", {x64, value, Rejection{"AssertionError", 2}}}});

  const Goldens goldens = ParseGoldens(text, "file");
  const Golden& golden = goldens.at("dtype");
  EXPECT_EQ(Fault(value, std::get<ValueTree>(*golden.expected)), "");
  EXPECT_EQ(std::get<Rejection>(*golden.jax), (Rejection{"AssertionError", 2}));
  EXPECT_EQ(golden.config, x64);
  EXPECT_EQ(SerializeGoldens(goldens), text);
  EXPECT_TRUE(Contains(text, R"([0.1,"nan","inf","-inf",-0.0,3.4e+38])"));
  EXPECT_TRUE(Contains(text, "18446744073709551615"));
}

TEST(Goldens, DamageIsReportedWithTheFile) {
  const std::string good = SerializeGoldens({{"one", {{}, Reals({1, 2})}}});
  const auto damaged = [&](std::string_view from, std::string_view to) {
    std::string text = good;
    text.replace(text.find(from), from.size(), to);
    return InputErrorOf([&] { ParseGoldens(text, "a.golden.json"); });
  };
  EXPECT_TRUE(
      Contains(damaged("\"cases\"", "<<<<"), "a.golden.json: unusable"));
  EXPECT_TRUE(Contains(damaged("\"format\": 1", "\"format\": 2"), "format 2"));

  EXPECT_TRUE(Contains(damaged("[2]", "[3]"), "in one: float32[3] has 2"));
  EXPECT_TRUE(Contains(damaged("[2]", "[-2]"), "an axis size"));
  EXPECT_TRUE(Contains(damaged("float32", "float33"), "a dtype"));
  EXPECT_TRUE(Contains(damaged("1.0", "\"one\""), "a number"));
  EXPECT_TRUE(Contains(damaged("1.0", "1e999"), "overflow"));
  EXPECT_TRUE(Contains(damaged("\"value\"", "\"other\""), "\"value\""));
  EXPECT_TRUE(Contains(damaged("1.0", std::string(100'000, '[')), "nested"));
}

TEST(Snapshots, MessagesSurviveTheFileAndWindowsLineEnds) {
  const Snapshots snapshots = {
      {"a[x]", SnapshotOf({{"TypeError"}, "first  \n\n  # second\nthird\n"})},
      {"b", SnapshotOf({{"ValueError"}, ""})}};
  EXPECT_EQ(snapshots.at("a[x]"), "TypeError: first\n\n  # second\nthird");
  const std::string text = SerializeSnapshots(snapshots);
  std::string crlf;
  for (const char c : text) crlf += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(ParseSnapshots(text, "file"), snapshots);
  EXPECT_EQ(ParseSnapshots(crlf, "file"), snapshots);
  EXPECT_TRUE(
      Contains(InputErrorOf([&] { ParseSnapshots(text + " x", "file"); }),
               "file:11: unusable"));
}

TEST(Names, ShapesMatchInAnyNotation) {
  for (const char* message : {"got float32[3,2].", "f32[3,2]", "shape (3, 2)",
                              "torch.Size([3, 2])", "a 3x2 matrix"}) {
    EXPECT_TRUE(MissingNames(message, {"float32[3,2]", "(3, 2)"}).empty())
        << message;
  }
  for (const char* message : {"float32[2,3]", "(3, 2, 1)", "13x2", "(32)"}) {
    EXPECT_EQ(MissingNames(message, {"float32[3,2]"}).size(), 1) << message;
  }
  EXPECT_TRUE(MissingNames("(3,) and ()", {"int8[3]", "int8[]"}).empty());
  EXPECT_FALSE(MissingNames("in f()", {"int8[]"}).empty());
}

TEST(Names, DtypeIsNeededWhereItIsTheFault) {
  const std::vector<std::string> names = {"float32[3]", "int32[3]"};
  EXPECT_EQ(MissingNames("shape (3,)", names), names);
  EXPECT_TRUE(MissingNames("f32[3] is no i32[3]", names).empty());
}

TEST(Names, WordsMatchWhole) {
  EXPECT_EQ(
      MissingNames("axis 32 of vjp_bwd_retval", {"x", "3", "vjp_bwd"}).size(),
      3);
  EXPECT_TRUE(MissingNames("args[0]['w'] of x.", {"x", "['w']"}).empty());
}

}  // namespace
}  // namespace tracespec::runner
