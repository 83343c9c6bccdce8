#include "reference/examples/quantity.h"

#include <tuple>

#include "reference/tests/testing.h"

namespace tracespec::examples {
namespace {

Units SquareMeters() { return Units(Meters()).Power(2); }

// The length is used twice, so its cotangents must be added.
Array TotalArea(const Array& length) {
  return sum(In(SquareMeters(), Times(length, length)));
}

Array Lengths() { return Measure(array({1.0, 2.0, 3.0}), Meters()); }

TEST(Quantity, CrossesJitAsOneValue) {
  const Array area = jit([](const Array& x) { return Times(x, x); })(Lengths());
  EXPECT_EQ(area.type().ToString(), "float32[3] in m^2");
  EXPECT_TRUE(Holds(In(SquareMeters(), area), {1, 4, 9}));
}

TEST(Quantity, CotangentHasTheInverseUnits) {
  for (const Array& gradient :
       {grad(TotalArea)(Lengths()), jit(grad(TotalArea))(Lengths()),
        grad(jit(TotalArea))(Lengths())}) {
    EXPECT_EQ(gradient.type().ToString(), "float32[3] in m^-1");
    EXPECT_TRUE(Holds(In(Units(Meters()).Inverse(), gradient), {2, 4, 6}));
  }
}

TEST(Quantity, TangentHasTheSameUnits) {
  const auto [area, growth] = jvp([](const Array& x) { return Times(x, x); },
                                  std::tuple(Lengths()), std::tuple(Lengths()));
  EXPECT_TRUE(Holds(In(SquareMeters(), growth), {2, 8, 18}));
}

TEST(Quantity, UnusedArgumentGetsAZeroInTheInverseUnits) {
  const Array gradient =
      grad([](const Array&, const Array& x) { return x; })(Lengths(), 1.0);
  EXPECT_TRUE(Holds(In(Units(Meters()).Inverse(), gradient), {0, 0, 0}));
}

TEST(Quantity, PullbackRefusesACotangentInThePrimalsUnits) {
  const auto [doubled, pullback] =
      vjp([](const Array& x) { return Plus(x, x); }, Lengths());
  EXPECT_TRUE(Breaks(Rule::kVjpCotangentType, [&] { pullback(Lengths()); },
                     {"in m^-1"}));
}

TEST(Quantity, IsMappedByItsSpec) {
  const Opaque rows(MakeRc<Rows>());
  const Array slopes =
      vmap(grad(TotalArea),
           {.in_axes = rows, .out_axes = rows, .axis_size = 3})(Lengths());
  EXPECT_TRUE(Holds(In(Units(Meters()).Inverse(), slopes), {2, 4, 6}));
  EXPECT_TRUE(Breaks(Rule::kHitypeVmapIntegerAxis,
                     [] { vmap(TotalArea)(Lengths()); }, {"in m"}));
}

TEST(Quantity, IsScannedOverAndDifferentiatedThere) {
  const auto area_of_running_sum = [](const Array& lengths) {
    const auto step = [](const Array& total, const Array& x) {
      return std::pair(Plus(total, x), total);
    };
    return TotalArea(lax::scan(step, Measure(0.0, Meters()), lengths,
                               {.length = Tree(Scalar(3))})
                         .second);
  };
  const auto [area, gradient] = value_and_grad(area_of_running_sum)(Lengths());
  EXPECT_TRUE(Holds(area, {10}));
  EXPECT_TRUE(Holds(In(Units(Meters()).Inverse(), gradient), {8, 6, 0}));
}

TEST(Quantity, MistakesAreRefused) {
  EXPECT_TRUE(Breaks(Rule::kHitypeArrayOp, [] { sin(Lengths()); },
                     {"float32[3] in m"}));
  EXPECT_THROW(Plus(Lengths(), Measure(ones({3}), Seconds())), TypeError);
}

}  // namespace

}  // namespace tracespec::examples
