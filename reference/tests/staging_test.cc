// A program's own primitives, compiling ahead of time, donation, checkpoint
// policies and the debugging flags, from C++.

#include <cmath>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Function Sine() {
  return {"sine", [](const Arguments& in) { return sin(in[0].array()); }};
}

TEST(UserPrimitiveTest, EachTransformNeedsItsOwnRule) {
  const auto twice = MakeRc<UserPrimitive>("twice");
  const auto f = [&](Array x) { return twice->bind({x}).array(); };
  twice->impl = {"impl", [](const Arguments& in) { return 2 * in[0].array(); }};
  twice->abstract_eval = {"abstract",
                          [](const Arguments& in) { return in[0]; }};
  EXPECT_TRUE(Holds(f(3.0), {6}));

  EXPECT_TRUE(Breaks(Rule::kPrimitiveNoLowering, [&] { jit(f)(3.0); }));
  twice->lowering = twice->impl;
  EXPECT_TRUE(Holds(jit(f)(3.0), {6}));

  twice->jvp = {
      "jvp", [&](const Arguments& in) {
        return Tree::Tuple({f(in[0][0].array()), f(in[1][0].array())});
      }};
  EXPECT_TRUE(Breaks(Rule::kPrimitiveNoTranspose, [&] { grad(f)(3.0); }));
  twice->transpose = {"transpose", [&](const Arguments& in) {
                        return Tree::Tuple({f(in[0].array())});
                      }};
  EXPECT_TRUE(Holds(grad(f)(3.0), {2}));

  EXPECT_TRUE(
      Breaks(Rule::kPrimitiveNoBatchRule, [&] { vmap(f)(arange(2.0)); }));
  twice->batch = {"batch", [&](const Arguments& in) {
                    return Tree::Tuple({f(in[2][0].array()), in[3][0]});
                  }};
  EXPECT_TRUE(Holds(vmap(f)(arange(2.0)), {0, 2}));
}

TEST(EvalJaxprTest, EvaluationCanBeDifferentiated) {
  const Jaxpr jaxpr = MakeJaxpr(Sine(), {{ones({})}});
  const auto f = [&](Array x) {
    return EvalJaxpr(*jaxpr.closure.program, jaxpr.closure.captured, {x})[0];
  };
  EXPECT_TRUE(Holds(grad(f)(zeros({})), {1}));
}

TEST(AheadOfTimeTest, CompiledFunctionHasOneSignature) {
  const auto compiled =
      TraceAheadOfTime(Jit(Sine()), {{Type(DType::kFloat32, {2})}});
  compiled->Compile();
  const auto f = [&](Array x) { return compiled->Call({{x}}).array(); };
  EXPECT_TRUE(Holds(f(zeros({2})), {0, 0}));
  EXPECT_TRUE(Breaks(Rule::kJitCompiledForOtherTypes, [&] { f(zeros({3})); }));
  EXPECT_TRUE(
      Breaks(Rule::kJitCompiledTransformed, [&] { jit(f)(zeros({2})); }));
}

TEST(AheadOfTimeTest, ClearingTheCacheTracesAgain) {
  int traces = 0;
  const Function f =
      Jit({"f", [&](const Arguments& in) { return in[0].array() + ++traces; }});
  f({{zeros({})}});
  EXPECT_TRUE(Holds(f({{zeros({})}}).array(), {1}));
  ClearCache(f);
  EXPECT_TRUE(Holds(f({{zeros({})}}).array(), {2}));
}

TEST(DonationTest, DeletesTheArgumentButNoDistinctCopy) {
  const Array x = zeros({2}), copy = Distinct(x);
  Jit(Sine(), {.donate_argnums = {0}})({{x}});
  EXPECT_TRUE(Breaks(Rule::kJitDeletedArray, [&] { sin(x); }));
  EXPECT_TRUE(Holds(copy, {0, 0}));
  Delete(copy);
  EXPECT_TRUE(Breaks(Rule::kJitDeletedArray, [&] { sin(copy); }));
}

TEST(CheckpointPolicyTest, WhatIsSavedIsNotComputedAgain) {
  const auto runs_under = [](const Rc<const CheckpointPolicy>& policy) {
    int runs = 0;
    const auto count = [&](Array x) {
      ++runs;
      return x;
    };
    const auto body = [&](Array x) {
      return x * checkpoint_name(
                     pure_callback(count, x.type(), lax::stop_gradient(x)),
                     "factor");
    };
    EXPECT_TRUE(Holds(grad(checkpoint(body, {}, policy))(3 * ones({})), {3}));
    return runs;
  };
  EXPECT_EQ(runs_under(nullptr), 2);
  EXPECT_EQ(runs_under(checkpoint_policies::save_only_these_names({"factor"})),
            1);
}

TEST(DebuggingFlagsTest, EachHoldsInItsScope) {
  {
    const ConfigScope scope({.disable_jit = true});
    EXPECT_TRUE(
        Holds(jit([](Array x) { return ToBool(x > 0) ? x : -x; })(-2.0), {2}));
  }
  {
    const ConfigScope scope({.debug_nans = true});
    EXPECT_TRUE(Breaks(Rule::kArrayInvalidValue, [] { log(-ones({})); }));
  }
  {
    const ConfigScope scope({.strict_promotion = true});
    EXPECT_TRUE(
        Breaks(Rule::kArrayStrictPromotion, [] { add(ones({2}), arange(2)); }));
  }
  EXPECT_TRUE(std::isnan(ToFloat(log(-ones({})))));
}

}  // namespace
}  // namespace tracespec
