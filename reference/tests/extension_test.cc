// The functions with rules of their own, and the callbacks with effects, from
// C++.

#include <functional>
#include <vector>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Function OfOneArray(const std::function<Array(Array)>& f) {
  return {"f", [f](const Arguments& in) { return f(in[0].array()); }};
}

Array CallLeaf(const Tree& function, const Array& x) {
  return function.AsObject<Callable>()->Call({{x}}).array();
}

TEST(CustomVmapTest, RuleRunsOnlyUnderVmap) {
  const auto custom =
      MakeRc<CustomVmapFunction>(OfOneArray([](Array x) { return x + 1; }));
  custom->def_vmap({"rule", [](const Arguments& in) {
                      return Tree::Tuple({in[2].array() + 10, in[1][0]});
                    }});
  const auto f = [&](Array x) { return custom->Call({{x}}).array(); };
  EXPECT_TRUE(Holds(jit(f)(1.0), {2}));
  EXPECT_TRUE(Holds(vmap(jit(f))(arange(2.0)), {10, 11}));
  EXPECT_TRUE(Breaks(Rule::kCustomVmapReverseMode, [&] { grad(f)(1.0); }));
}

TEST(ImplicitTest, RootIsDifferentiatedThroughItsEquation) {
  const auto root_of = [](Array a) {
    const Function solve(
        "solve", [&](const Arguments&) { return lax::stop_gradient(sqrt(a)); });
    const Function divide("divide", [](const Arguments& in) {
      return in[1].array() / CallLeaf(in[0], ones({}));
    });
    return CustomRoot(OfOneArray([&](Array x) { return x * x - a; }), ones({}),
                      solve, divide)
        .array();
  };
  EXPECT_TRUE(Holds(vmap(grad(root_of))(array({4.0, 25.0})), {0.25, 0.1}));
}

TEST(ImplicitTest, LinearSolveNeedsItsTransposeOnlyBackwards) {
  const auto solver = [](bool symmetric) {
    return [symmetric](Array a) {
      const Function solve(
          "solve", [&](const Arguments& in) { return in[1].array() / a; });
      return CustomLinearSolve(OfOneArray([&](Array x) { return a * x; }),
                               ones({}), solve, {.symmetric = symmetric})
          .array();
    };
  };
  EXPECT_TRUE(Holds(jacfwd(solver(false))(2 * ones({})), {-0.25}));
  EXPECT_TRUE(Holds(grad(solver(true))(2 * ones({})), {-0.25}));
  EXPECT_TRUE(Breaks(Rule::kCustomLinearSolveNoTransposeSolve,
                     [&] { grad(solver(false))(2 * ones({})); }));
}

TEST(CustomGradientTest, RuleSeesTheForwardPass) {
  const Function f = CustomGradient(
      {"f", [](const Arguments& in) {
         const Array x = in[0].array();
         return Tree::Tuple(
             {x, OfOneArray([x](Array ct) { return 5 * x * ct; }).opaque()});
       }});
  EXPECT_TRUE(
      Holds(jit(grad([&](Array x) { return f({{x}}).array(); }))(2.0), {10}));
}

TEST(EffectsTest, DebugCallbackRunsOnEveryCallForEveryElement) {
  std::vector<double> seen;
  const Function note("note", [&](const Arguments& in) {
    seen.push_back(ToFloat(in[0].array()));
    return Tree();
  });
  const auto f = jit(vmap([&](Array x) {
    DebugCallback(note, {{2 * x}});
    return x;
  }));
  f(array({1.0, 2.0}));
  f(array({3.0, 4.0}));
  EXPECT_EQ(seen, (std::vector<double>{2, 4, 6, 8}));
}

TEST(AssociativeScanTest, KeepsTheOrderOfItsOperands) {
  const Function earlier("earlier", [](const Arguments& in) { return in[0]; });
  EXPECT_TRUE(
      Holds(AssociativeScan(earlier, arange(1, 6)).array(), {1, 1, 1, 1, 1}));
  EXPECT_TRUE(
      Holds(lax::cummin(array({3.0, 4.0, 1.0, 2.0}), 0, true), {1, 1, 1, 2}));
}

}  // namespace
}  // namespace tracespec
