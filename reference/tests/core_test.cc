#include <cmath>
#include <set>
#include <string>

#include "reference/dtypes/element.h"
#include "reference/tests/testing.h"

namespace tracespec {
namespace {

TEST(RulesTest, EachRuleThrowsItsClassWithItsPhraseAndFix) {
  std::set<std::string_view> ids;
  for (const RuleInfo& info : AllRules()) {
    EXPECT_TRUE(ids.insert(info.id).second) << info.id;
    EXPECT_EQ(FindRule(info.id), &InfoOf(info.rule));
    EXPECT_TRUE(Breaks(info.rule, [&] { Reject(info.rule, "details"); },
                       {info.id, info.phrase, info.fix, "details"}));
    try {
      Reject(info.rule, "");
    } catch (const Error& error) {
      EXPECT_EQ(error.class_name(), info.error_class);
    }
  }
}

TEST(SmallVectorTest, KeepsItsItemsAcrossTheInlineLimit) {
  SmallVector<std::string, 2> items = {"a", "c"};
  items.insert(1, "b");
  const SmallVector<std::string, 2> copy = items;
  SmallVector<std::string, 2> moved = std::move(items);
  moved.erase(0);
  EXPECT_EQ(copy, (SmallVector<std::string, 2>{"a", "b", "c"}));
  EXPECT_EQ(moved, (SmallVector<std::string, 2>{"b", "c"}));
}

TEST(ElementTest, EveryHalfSurvivesARoundTrip) {
  for (int bits = 0; bits <= UINT16_MAX; ++bits) {
    const auto check = [&]<typename T>(T half) {
      if (!std::isnan(half.ToFloat())) {
        ASSERT_EQ(T::From(half.ToFloat()).bits, bits);
      }
    };
    check(Float16{static_cast<uint16_t>(bits)});
    check(Bfloat16{static_cast<uint16_t>(bits)});
  }
}

TEST(ElementTest, HalvesRoundTiesToEven) {
  EXPECT_EQ(Float16::From(2049).ToFloat(), 2048);
  EXPECT_EQ(Float16::From(2051).ToFloat(), 2052);
  EXPECT_EQ(Float16::From(65519).ToFloat(), 65504);
  EXPECT_EQ(Float16::From(65520).ToFloat(), INFINITY);
  EXPECT_EQ(Bfloat16::From(259).ToFloat(), 260);
}

TEST(ArrayTest, IsOnePointer) { EXPECT_EQ(sizeof(Array), sizeof(void*)); }

TEST(ArrayTest, ANumberIsWeakAndGivesWay) {
  const Array half = ones({2}, DType::kFloat16);
  EXPECT_TRUE(Array(2.0).weak_type());
  EXPECT_EQ((2.0 * half).type(), half.type());
  EXPECT_EQ((ones({}) * half).dtype(), DType::kFloat32);
  EXPECT_EQ((2.0 * arange(3)).type(),
            Type(DType::kFloat32, {3}, /*weak=*/true));
}

TEST(ArrayTest, WideTypesNeedTheFlag) {
  EXPECT_EQ(zeros({}, DType::kFloat64).dtype(), DType::kFloat32);
  const ConfigScope wide({.enable_x64 = true});
  EXPECT_EQ(zeros({}).dtype(), DType::kFloat64);
}

TEST(ArrayTest, AnImpossibleSizeIsAnError) {
  EXPECT_THROW(zeros({1'000'000, 1'000'000}), MemoryError);
  EXPECT_THROW(zeros({int64_t{1} << 40, int64_t{1} << 40}), MemoryError);
  EXPECT_THROW(sin(Array()), TypeError);
}

TEST(ArrayTest, MatrixProductsFollowAnyLayout) {
  const Array a = reshape(arange(6.0), {2, 3});
  EXPECT_TRUE(Holds(matmul(a, transpose(a)), {5, 14, 14, 50}));
  EXPECT_TRUE(Holds(lax::dot_general(a, a, {{0}, {0}}),
                    {9, 12, 15, 12, 17, 22, 15, 22, 29}));
  EXPECT_TRUE(Holds(lax::dot_general(a, a, {{0}, {0}, {1}, {1}}), {9, 17, 29}));
  EXPECT_TRUE(Holds(matmul(zeros({2, 0}), zeros({0, 1})), {0, 0}));
}

}  // namespace
}  // namespace tracespec
