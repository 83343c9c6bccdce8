#include "reference/examples/unitful.h"

#include "reference/tests/testing.h"

namespace tracespec::examples {
namespace {

class UnitfulTest : public testing::Test {
 protected:
  UnitfulTest() { RegisterUnitfulRules(); }

  const Unitful speed_ = {array({3.0, 4.0}),
                          Units(Meters()) * Units(Seconds()).Inverse()};
  const Unitful mass_ = {2.0, Kilograms()};
};

Array KineticEnergy(const Array& mass, const Array& speed) {
  return 0.5 * mass * power(speed, 2);
}

TEST_F(UnitfulTest, UnitsFollowCodeThatKnowsNothingOfThem) {
  for (const Unitful& energy :
       {quax::quaxify<Unitful>(KineticEnergy)(mass_, speed_),
        quax::quaxify<Unitful>(jit(KineticEnergy))(mass_, speed_),
        jit(quax::quaxify<Unitful>(KineticEnergy))(mass_, speed_)}) {
    EXPECT_TRUE(Holds(energy.array, {9, 16}));
    EXPECT_EQ(energy.units.ToString(), "kg m^2 s^-2");
  }
}

TEST_F(UnitfulTest, GradientInsideHasTheUnitsOfTheDerivative) {
  const auto cube = [](const Array& x) { return power(x, 3); };
  const Unitful slope =
      quax::quaxify<Unitful>(grad(cube))(Unitful(2.0, Meters()));
  EXPECT_TRUE(Holds(slope.array, {12}));
  EXPECT_EQ(slope.units.ToString(), "m^2");
}

TEST_F(UnitfulTest, UnitsPassThroughALoop) {
  const auto walk = [](const Array& step, const Array& end) {
    return lax::while_loop([&](const Array& x) { return x < end; },
                           [&](const Array& x) { return x + step; }, step);
  };
  const Unitful reached = quax::quaxify<Unitful>(walk)(Unitful(1.5, Meters()),
                                                       Unitful(5.0, Meters()));
  EXPECT_TRUE(Holds(reached.array, {6}));
  EXPECT_EQ(reached.units, Units(Meters()));
}

TEST_F(UnitfulTest, MistakesInUnitsAreRefused) {
  const auto sum = [](const Array& x, const Array& y) { return x + y; };
  EXPECT_THROW(quax::quaxify(sum)(speed_, mass_), ValueError);
  EXPECT_TRUE(Breaks(
      Rule::kQuaxMaterialiseRefuses,
      [&] { quax::quaxify([](const Array& x) { return sin(x); })(mass_); },
      {"kg"}));
}

}  // namespace

}  // namespace tracespec::examples
