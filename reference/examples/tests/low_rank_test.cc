#include "reference/examples/low_rank.h"

#include <algorithm>

#include "reference/tests/testing.h"

namespace tracespec::examples {
namespace {

class LowRankTest : public testing::Test {
 protected:
  LowRankTest() { RegisterLowRankRules(); }

  static Array Numbers(const Shape& shape, double phase) {
    return reshape(sin(linspace(phase, phase + 9, NumElements(shape))), shape) /
           3;
  }
  static Array Full(const LowRank& m) {
    return m.weight + matmul(m.down, m.up);
  }

  const LowRank matrix_ = {Numbers({5, 7}, 0), Numbers({5, 2}, 1),
                           Numbers({2, 7}, 2)};
  const Array inputs_ = Numbers({3, 5}, 3);
};

// It uses the matrix from both sides, and transposed.
Array Loss(const Array& matrix, const Array& inputs) {
  const Array hidden = tanh(matmul(inputs, matrix));
  return sum(square(matmul(hidden, transpose(matrix)))) +
         sum(matmul(matrix, transpose(hidden)));
}

TEST_F(LowRankTest, AgreesWithTheFullMatrix) {
  EXPECT_TRUE(Holds(quax::quaxify<Array>(Loss)(matrix_, inputs_),
                    Loss(Full(matrix_), inputs_).tolist()));
}

TEST_F(LowRankTest, OnlyTheUpdateIsTrained) {
  const LowRank gradient =
      jit(grad(quax::quaxify<Array>(Loss)))(matrix_, inputs_);
  const LowRank expected =
      grad([&](const LowRank& m) { return Loss(Full(m), inputs_); })(matrix_);
  EXPECT_TRUE(Holds(gradient.down, expected.down.tolist()));
  EXPECT_TRUE(Holds(gradient.up, expected.up.tolist()));
  EXPECT_TRUE(Holds(max(abs(gradient.weight)), {0}));
}

TEST_F(LowRankTest, TrainingComputesNothingOfTheMatrixsSize) {
  const auto step = [&](const Array& down, const Array& up) {
    return quax::quaxify<Array>(Loss)(LowRank(matrix_.weight, down, up),
                                      inputs_);
  };
  const auto count_computed = [&](const Jaxpr& traced) {
    const Program& program = *traced.closure.program;
    return std::ranges::count_if(
        program.equations, [&](const Equation& equation) {
          const std::string_view name = equation.primitive->name();
          return name != "transpose" && name != "stop_gradient" &&
                 program.types[equation.first_result].size() ==
                     matrix_.weight.size();
        });
  };
  const auto densely = [&](const Array& down, const Array& up) {
    return Loss(Full(LowRank(matrix_.weight, down, up)), inputs_);
  };
  EXPECT_EQ(
      count_computed(make_jaxpr(grad<0, 1>(step))(matrix_.down, matrix_.up)),
      0);
  EXPECT_GT(
      count_computed(make_jaxpr(grad<0, 1>(densely))(matrix_.down, matrix_.up)),
      0);
}

TEST_F(LowRankTest, MapsOverInputs) {
  const auto apply = quax::quaxify<Array>(
      [](const Array& m, const Array& x) { return dot(x, m); });
  EXPECT_TRUE(
      Holds(vmap(apply, {.in_axes = {std::nullopt, 0}})(matrix_, inputs_),
            matmul(inputs_, Full(matrix_)).tolist()));
}

TEST_F(LowRankTest, RefusesWhatNeedsTheFullMatrix) {
  EXPECT_TRUE(Breaks(
      Rule::kQuaxMaterialiseRefuses,
      [&] { quax::quaxify([](const Array& m) { return exp(m); })(matrix_); },
      {"float32[5,7]"}));
}

}  // namespace

}  // namespace tracespec::examples
