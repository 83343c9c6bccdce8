// Random numbers, linear algebra and the other library functions, from C++.

#include <cmath>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Array Matrix() { return reshape(array({4.0, 2.0, 2.0, 10.0}), {2, 2}); }

// The published answer of Threefry-2x32 for a key and a counter of zeros.
TEST(RandomTest, FoldingInIsThreefry) {
  EXPECT_TRUE(Holds(random::fold_in(random::PRNGKey(0), 0),
                    {0x6b200159, 0x99ba4efe}, 0));
}

TEST(RandomTest, MappedKeysGiveTheNumbersOfEachKey) {
  const Array keys = random::split(random::key(7), {3});
  const auto draw = [](Array key) { return random::normal(key); };
  const Array all = jit(vmap(draw))(keys);
  EXPECT_TRUE(Holds(at(all, {2}).get(), {ToFloat(draw(at(keys, {2}).get()))}));
  EXPECT_TRUE(Breaks(Rule::kRandomSeveralKeys, [&] { draw(keys); }));
  EXPECT_TRUE(Breaks(Rule::kRandomKeyAsNumber, [&] { sin(keys); }));
}

TEST(RandomTest, SamplersKeepToTheirSupport) {
  const Array key = random::key(1);
  EXPECT_TRUE(Holds(sort(random::permutation(key, 4)), {0, 1, 2, 3}));
  EXPECT_TRUE(Holds(random::randint(key, {2}, 5, 6), {5, 5}));
  EXPECT_TRUE(Holds(random::bernoulli(key, array({0.0, 1.0})), {0, 1}));
  EXPECT_TRUE(
      Holds(random::choice(key, 3, {2}, true, array({0.0, 0.0, 1.0})), {2, 2}));
}

TEST(LinalgTest, FactorsMultiplyToTheMatrix) {
  EXPECT_TRUE(Holds(linalg::cholesky(Matrix()), {2, 0, 1, 3}));
  const auto [q, r] = linalg::qr(Matrix());
  EXPECT_TRUE(Holds(matmul(q, r), {4, 2, 2, 10}));
  const auto [u, s, vh] = linalg::svd(Matrix());
  EXPECT_TRUE(Holds(matmul(u * s, vh), {4, 2, 2, 10}));
  const auto [values, vectors] = linalg::eigh(Matrix());
  EXPECT_TRUE(
      Holds(matmul(vectors * values, transpose(vectors)), {4, 2, 2, 10}));
}

TEST(LinalgTest, DeterminantHasItsCofactorsAsAGradient) {
  EXPECT_TRUE(Holds(linalg::slogdet(Matrix()).logabsdet, {std::log(36.0)}));
  const auto of_diagonal = [](Array v) { return linalg::det(diag(v)); };
  EXPECT_TRUE(
      Holds(grad(of_diagonal)(array({1.0, 2.0, 3.0, 0.0})), {0, 0, 0, 6}));
}

TEST(LinalgTest, SolversAgree) {
  const Array b = array({8.0, 22.0});
  const Function matvec("matvec", [](const Arguments& in) {
    return matmul(Matrix(), in[0].array());
  });
  EXPECT_TRUE(Holds(ConjugateGradients(matvec, b).array(), {1, 2}));
  EXPECT_TRUE(
      Holds(linalg::cho_solve(linalg::cholesky(Matrix()), true, b), {1, 2}));
  EXPECT_TRUE(
      Holds(linalg::solve_triangular(Matrix(), b, {.lower = true}), {2, 1.8}));
}

TEST(ConvolutionTest, OnlyConvolveFlipsItsKernel) {
  const Array x = arange(5.0), kernel = array({1.0, 10.0});
  EXPECT_TRUE(Holds(convolve(x, kernel, "valid"), {1, 12, 23, 34}));
  EXPECT_TRUE(Holds(lax::conv_general_dilated(expand_dims(x, {0, 1}),
                                              expand_dims(kernel, {0, 1}),
                                              {.window_strides = {2}}),
                    {10, 32}));
}

TEST(UpdatesTest, RepeatedPositionsCombine) {
  const Array twice = array({1, 1}, DType::kInt32), values = array({2.0, 3.0});
  EXPECT_TRUE(Holds(at(ones({2}), {twice}).multiply(values), {1, 6}));
  EXPECT_TRUE(Holds(at(ones({2}), {twice}).max(values), {1, 3}));
  const Array ref = new_ref(ones({2}));
  ref_add(ref, {twice}, values);
  EXPECT_TRUE(Holds(ref_get(ref), {1, 6}));
}

TEST(BitsTest, RightShiftKeepsTheSign) {
  EXPECT_TRUE(Holds(array({-8, 8}, DType::kInt32) >> 2, {-2, 2}));
  EXPECT_TRUE(Holds(lax::bitcast_convert_type(ones({}), DType::kInt32),
                    {0x3f800000}, 0));
}

TEST(CheckGradsTest, ThrowsOnlyForAWrongDerivative) {
  const ConfigScope wide({.enable_x64 = true});
  const Function right("right",
                       [](const Arguments& in) { return sin(in[0].array()); });
  const Function wrong("wrong", [](const Arguments& in) {
    return in[0].array() * lax::stop_gradient(in[0].array());
  });
  EXPECT_NO_THROW(CheckGrads(right, {arange(3.0)}, 2));
  EXPECT_THROW(CheckGrads(wrong, {arange(3.0)}, 1), AssertionError);
}

TEST(TreeUtilitiesTest, RavelAndTranspose) {
  const Tree pair = Tree::Tuple({arange(2.0), ones({})});
  const auto [vector, unravel] = ravel_pytree(pair);
  EXPECT_TRUE(Holds(vector, {0, 1, 1}));
  EXPECT_TRUE(Holds(unravel({{vector + 1}})[0].array(), {1, 2}));
  const Tree rows = Tree::List({pair, pair, pair});
  const Tree outer = Tree::List({ones({}), ones({}), ones({})});
  EXPECT_EQ(TreeTranspose(TreeDef(outer), std::nullopt, rows)[1].size(), 3);
}

}  // namespace
}  // namespace tracespec
