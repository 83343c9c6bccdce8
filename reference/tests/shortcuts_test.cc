// The shortcuts of a gradient must change no result.

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

// vjp takes none of them.
TEST(Shortcuts, AGradientHasTheBitsOfAPullback) {
  const Array x = linspace(0.1, 2.3, 11), weights = linspace(-3.0, 7.0, 11);
  for (const auto f :
       {lax::sin, lax::cos, lax::exp, lax::expm1, lax::log, lax::log1p,
        lax::logistic, lax::sqrt, lax::rsqrt, lax::tanh}) {
    const auto loss = [&](Array v) {
      const Array y = f(v);
      return sum(weights * y * y + f(y * y) * v + v * v * weights);
    };
    EXPECT_EQ(grad(loss)(x).tolist(),
              std::get<0>(vjp(loss, x).pullback(1.0f)).tolist());
  }
}

TEST(Shortcuts, AGradientOutlivesTheDeletionOfItsArgument) {
  const Array x = zeros({2});
  const auto loss = [&](Array v) {
    const Array y = sin(v);
    x.node()->MarkDeleted();
    return sum(y);
  };
  EXPECT_TRUE(Holds(grad(loss)(x), {1, 1}));
}

TEST(Shortcuts, ARepeatedCallSeesANewRuleAndNewTypes) {
  const ConfigScope traced({.custom_jvp3 = true});
  auto relay = CustomJvp("relay", [](Array x) { return x; });
  const auto set_slope = [&](double slope) {
    relay.defjvp([slope](const auto& self, Array x, Array dx) {
      return std::pair{self(x), slope * dx};
    });
  };
  const auto loss = [&](Array x) {
    set_slope(2);
    const Array twice = relay(relay(x));
    set_slope(3);
    return relay(sum(relay(twice)));
  };
  EXPECT_TRUE(Holds(grad(loss)(ones({2})), {36, 36}));
}

}  // namespace
}  // namespace tracespec
