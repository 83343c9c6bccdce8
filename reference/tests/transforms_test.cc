#include <cmath>
#include <memory>
#include <thread>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Array Cube(Array x) { return x * x * x; }

TEST(JitTest, TracesOnceForEachSignature) {
  int traces = 0;
  const auto f = jit(
      [&](Array x, int power) { return ++traces, lax::integer_pow(x, power); },
      {.static_argnums = {1}});
  EXPECT_TRUE(Holds(f(array({2.0}), 2), {4}));
  EXPECT_TRUE(Holds(f(array({3.0}), 2), {9}));
  EXPECT_EQ(traces, 1);
  EXPECT_TRUE(Holds(f(array({3.0}), 3), {27}));
  EXPECT_TRUE(Holds(f(array({1.0, 2.0}), 3), {1, 8}));
  EXPECT_EQ(traces, 3);
}

TEST(JitTest, TheCacheDoesNotKeepItsFunctionAlive) {
  auto captured = std::make_shared<int>();
  const std::weak_ptr<int> watcher = captured;
  jit([kept = std::move(captured)](Array x) { return x + *kept; })(1.0);
  EXPECT_TRUE(watcher.expired());
}

TEST(JitTest, ThreadsShareAFunction) {
  const auto slope = jit(grad(Cube));
  std::vector<double> results(4);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (int i = 0; i < 4; ++i) {
      threads.emplace_back([&, i] {
        for (int call = 0; call < 200; ++call)
          results[i] = ToFloat(slope(1.0 * i));
      });
    }
  }
  EXPECT_EQ(results, (std::vector<double>{0, 3, 12, 27}));
}

TEST(TracerTest, AnEscapedOneSaysWhereItCameFrom) {
  Array stashed;
  const std::string place =
      "transforms_test.cc:" + std::to_string(__LINE__ + 1);
  vmap([&](Array x) { return stashed = x * 2; })(ones({3, 2}));
  EXPECT_EQ(stashed.shape(), Shape{2});
  EXPECT_TRUE(Breaks(Rule::kTracerEscaped, [&] { sin(stashed); },
                     {"float32[2]", "vmap", place}));
}

TEST(TracerTest, DifferentiationKeepsValuesVisibleAndStagingDoesNot) {
  const auto branch = [](Array x) { return ToBool(x > 0) ? x * x : -x; };
  EXPECT_TRUE(Holds(grad(branch)(3.0), {6}));
  EXPECT_THROW(jit(branch)(3.0), TracerBoolConversionError);
  EXPECT_TRUE(Holds(grad(branch)(-3.0), {-1}))
      << "the failed trace must be gone";
}

TEST(DerivativeTest, NestsToAnyDepth) {
  EXPECT_TRUE(Holds(grad(grad(grad(Cube)))(5.0), {6}));
  Function f("exp", [](const Arguments& in) { return exp(in[0].array()); });
  for (int order = 0; order < 4; ++order) f = Jit(Grad(Grad(f)));
  EXPECT_TRUE(Holds(f({{Array(1.0)}}).array(), {std::exp(1.0)}));
}

TEST(DerivativeTest, NestedTracesKeepTheirPerturbationsApart) {
  const auto outer = [](Array x) {
    return x * grad([&](Array y) { return x + y; })(1.0);
  };
  EXPECT_TRUE(Holds(grad(outer)(2.0), {1}));
}

TEST(DerivativeTest, ForwardLinearizedAndReverseAgree) {
  const auto f = [](Array x, Array y) { return x * y * y; };
  const Array x = array({2.0, 3.0}), y = array({5.0, 7.0}),
              v = array({1.0, 10.0});
  EXPECT_TRUE(
      Holds(jvp(f, std::tuple(x, y), std::tuple(v, v)).second, {45, 910}));
  auto [value, push] = linearize(f, x, y);
  EXPECT_TRUE(Holds(value, {50, 147}));
  EXPECT_TRUE(Holds(push(v, v), {45, 910}));
  auto [x_bar, y_bar] = vjp(f, x, y).pullback(v);
  EXPECT_TRUE(Holds(x_bar, {25, 490}));
  EXPECT_TRUE(Holds(y_bar, {20, 420}));
  EXPECT_TRUE(Holds(std::get<1>(linear_transpose(push, x, y)(v)), {20, 420}));
}

TEST(DerivativeTest, TheLinearMapHoldsOnlyWorkOnTangents) {
  const auto push = linearize(sin, array({1.0, 2.0})).map;
  const Rc<const Program> program = make_jaxpr(push)(ones({2})).closure.program;
  ASSERT_EQ(program->equations.size(), 1);
  EXPECT_EQ(program->equations[0].primitive->name(), "mul");
}

TEST(DerivativeTest, ChoosesArguments) {
  const auto f = [](Array x, Array y) { return x * x * y; };
  EXPECT_TRUE(Holds(grad<1>(f)(3.0, 4.0), {9}));
  auto [value, slopes] = value_and_grad<0, 1>(f)(3.0, 4.0);
  EXPECT_TRUE(Holds(stack({value, std::get<0>(slopes), std::get<1>(slopes)}),
                    {36, 24, 9}));
  EXPECT_TRUE(Holds(hessian([](Array x) { return prod(x); })(array({2.0, 0.0})),
                    {0, 1, 1, 0}));
}

TEST(DerivativeTest, ALongChainNeedsNoStack) {
  const auto chain = [](Array x) {
    Array y = x;
    for (int i = 0; i < 100'000; ++i) y = (y + x) * 0.5;
    return y;
  };
  EXPECT_TRUE(Holds(grad(chain)(3.0), {1}));
  EXPECT_TRUE(Holds(jit(chain)(3.0), {3}));
}

Array Runaway(Array x) { return grad(Runaway)(x); }

TEST(DerivativeTest, RunawayRecursionIsAnError) {
  EXPECT_THROW(Runaway(1.0), RecursionError);
}

TEST(VmapTest, MapsAndPlacesAxes) {
  const auto scale = [](Array column, Array gain) { return column * gain; };
  const Array matrix = array({{1.0, 2.0, 3.0}, {4.0, 5.0, 6.0}});
  const Array result = vmap(scale, {.in_axes = {1, std::nullopt},
                                    .out_axes = 0})(matrix, array({1.0, 10.0}));
  EXPECT_EQ(result.shape(), (Shape{3, 2}));
  EXPECT_TRUE(Holds(result, {1, 40, 2, 50, 3, 60}));
  EXPECT_TRUE(Breaks(Rule::kVmapSizesDiffer,
                     [&] { vmap(scale)(matrix, ones({3})); },
                     {"float32[2,3]", "float32[3]"}));
}

}  // namespace
}  // namespace tracespec
