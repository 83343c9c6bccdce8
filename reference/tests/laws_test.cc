// What must hold of any program, and so needs no oracle.

#include "reference/tests/random_program.h"
#include "reference/tests/testing.h"

namespace tracespec {
namespace {

constexpr int kDepth = 3;
constexpr double kRounding = 1e-10;

class LawsTest : public testing::TestWithParam<int> {
 protected:
  ConfigScope wide_{{.enable_x64 = true}};
  RandomPrograms random_{static_cast<uint32_t>(GetParam())};
  const Array x_ = random_.Matrix(), v_ = random_.Matrix(),
              w_ = random_.Matrix();
};
INSTANTIATE_TEST_SUITE_P(Seeds, LawsTest, testing::Range(0, 100));

Array Tangent(const MatrixFunction& f, const Array& x, const Array& v) {
  return jvp(f, std::tuple(x), std::tuple(v)).second;
}

Array Cotangent(const MatrixFunction& f, const Array& x, const Array& w) {
  return std::get<0>(vjp(f, x).pullback(w));
}

Array FiniteDifference(const MatrixFunction& f, const Array& x,
                       const Array& v) {
  constexpr double kStep = 1e-5;
  return (f(x + kStep * v) - f(x - kStep * v)) / (2 * kStep);
}

TEST_P(LawsTest, JvpAgreesWithFiniteDifferences) {
  const MatrixFunction f = random_.Smooth(kDepth);
  EXPECT_TRUE(
      Holds(Tangent(f, x_, v_), FiniteDifference(f, x_, v_).tolist(), 1e-7));
  const MatrixFunction gradient = [&](Array x) { return Cotangent(f, x, w_); };
  EXPECT_TRUE(Holds(Tangent(gradient, x_, v_),
                    FiniteDifference(gradient, x_, v_).tolist(), 1e-7));
}

TEST_P(LawsTest, LinearizeAndVjpAgreeWithJvp) {
  const MatrixFunction f = random_.Smooth(kDepth);
  const Array tangent = Tangent(f, x_, v_);
  EXPECT_TRUE(Holds(linearize(f, x_).map(v_), tangent.tolist(), kRounding));
  EXPECT_TRUE(Holds(vdot(Cotangent(f, x_, w_), v_), vdot(w_, tangent).tolist(),
                    kRounding));
}

TEST_P(LawsTest, TheTransposeIsTheAdjoint) {
  const MatrixFunction f = random_.Linear(kDepth);
  const MatrixFunction transposed = [&](Array y) {
    return std::get<0>(linear_transpose(f, x_)(y));
  };
  EXPECT_TRUE(
      Holds(vdot(f(x_), w_), vdot(x_, transposed(w_)).tolist(), kRounding));
  EXPECT_TRUE(Holds(std::get<0>(linear_transpose(transposed, w_)(x_)),
                    f(x_).tolist(), kRounding));
}

TEST_P(LawsTest, VmapEqualsALoop) {
  const MatrixFunction smooth = random_.Smooth(kDepth);
  const int axis = GetParam() % 3;
  for (const MatrixFunction& f : {smooth, MatrixFunction([&](Array x) {
                                    return Cotangent(smooth, x, w_);
                                  })}) {
    const Array batched =
        vmap(f, {.in_axes = axis, .out_axes = -1})(stack({x_, v_}, axis));
    EXPECT_TRUE(Holds(batched, stack({f(x_), f(v_)}, -1).tolist(), kRounding));
  }
}

TEST_P(LawsTest, JitAndPmapEqualEagerEvaluation) {
  const MatrixFunction f = random_.Smooth(kDepth);
  EXPECT_TRUE(Holds(jit(f)(x_), f(x_).tolist(), kRounding));
  EXPECT_TRUE(Holds(Cotangent(jit(f), x_, w_), Cotangent(f, x_, w_).tolist(),
                    kRounding));
  EXPECT_TRUE(Holds(
      Cotangent(pmap(f), stack({x_, v_}), stack({w_, w_})),
      stack({Cotangent(f, x_, w_), Cotangent(f, v_, w_)}).tolist(), kRounding));
}

TEST_P(LawsTest, EveryTracedProgramTypeChecks) {
  const MatrixFunction f = random_.Smooth(kDepth);
  const MatrixFunction forward = [&](Array x) { return Tangent(f, x, v_); };
  const MatrixFunction reverse = [&](Array x) { return Cotangent(f, x, w_); };
  const MatrixFunction mapped = [&](Array x) {
    return vmap(reverse)(stack({x, x}));
  };
  for (const MatrixFunction& each : {f, forward, reverse, mapped})
    EXPECT_NO_THROW(CheckTypes(*make_jaxpr(each)(x_).closure.program));
}

}  // namespace
}  // namespace tracespec
