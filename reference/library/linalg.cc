#include "reference/library/linalg.h"

#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/matrices.h"

namespace tracespec::linalg {
namespace {

Array VectorNorm(const Array& lengths, double order, const Axes& axis,
                 bool keepdims) {
  if (std::isinf(order))
    return order > 0 ? max(lengths, axis, keepdims)
                     : min(lengths, axis, keepdims);
  if (order == 0) return sum(lengths != 0, axis, keepdims, lengths.dtype());
  if (order == 1) return sum(lengths, axis, keepdims);
  return power(sum(power(lengths, order), axis, keepdims), 1 / order);
}

Array MatrixNorm(const Array& lengths, double order, const Axes& axes,
                 bool keepdims) {
  if (std::abs(order) != 1 && !std::isinf(order))
    throw Unsupported(Format("the matrix norm of order {}", order));
  const Array totals = sum(lengths, axes[std::isinf(order)], /*keepdims=*/true);
  return order > 0 ? max(totals, axes, keepdims) : min(totals, axes, keepdims);
}

void RequireSquare(std::string_view function, const Array& a) {
  if (a.ndim() >= 2 && a.shape().back() == a.shape()[a.ndim() - 2]) return;
  throw ValueError(Format("{} needs square matrices, but was given {}",
                          function, a.type().ToString()));
}

Array Inexact(std::string_view function, const Array& a) {
  return Promote(function, {a}, Domain::kInexact)[0];
}

// With the same leading axes.
Arrays AsStacks(std::string_view function, const Array& a, const Array& b) {
  const auto stack_of = [](const Array& x) {
    return Shape(Span<int64_t>(x.shape()).first(x.ndim() - 2));
  };
  if (b.ndim() == 0 || b.shape()[b.ndim() - 2] != a.shape().back()) {
    Reject(Rule::kArraySolveRows,
           Format("`{}` was given {} and {}", function, a.type().ToString(),
                  b.type().ToString()));
  }
  const Shape stack = broadcast_shapes({stack_of(a), stack_of(b)});
  Arrays operands = Promote(function, {a, b}, Domain::kInexact);
  for (Array& x : operands)
    x = broadcast_to(x, Concat(stack, Span<int64_t>(x.shape()).last(2)));
  return operands;
}

// A matrix that is not square fails in the sum, with a TypeError as in JAX.
Array Hermitian(const Array& a) {
  return a.ndim() < 2 ? a : (a + lax::Adjoint(a)) / 2;
}

}  // namespace

Array norm(const Array& x, std::optional<double> order, const AxisChoice& axis,
           bool keepdims) {
  const Array values = Promote("norm", {x}, Domain::kInexact)[0];
  const Axes axes = axis.Of(values);
  if (!order || (axes.size() == 1 && *order == 2))
    return sqrt(sum(real(values * conj(values)), axes, keepdims));
  if (axes.size() == 1) return VectorNorm(abs(values), *order, axes, keepdims);
  if (axes.size() == 2) return MatrixNorm(abs(values), *order, axes, keepdims);
  throw ValueError(Format(
      "a norm with an order runs over one axis or two, but was asked for {}",
      axes.size()));
}

Array solve(const Array& a, const Array& b) {
  RequireSquare("solve", a);
  if (b.ndim() == 1) return squeeze(solve(a, expand_dims(b, {1})), -1);
  const Arrays operands = AsStacks("solve", a, b);
  return lax::solve(operands[0], operands[1]);
}

Array solve_triangular(const Array& a, const Array& b, TriangleParams triangle,
                       Transposition transposition) {
  RequireSquare("solve_triangular", a);
  if (transposition != Transposition::kNone)
    return solve_triangular(transposition == Transposition::kAdjoint
                                ? lax::Adjoint(a)
                                : lax::Transposed(a),
                            b, {!triangle.lower, triangle.unit_diagonal});
  if (b.ndim() == 1 || b.ndim() == a.ndim() - 1)
    return squeeze(
        solve_triangular(
            a,
            expand_dims(
                broadcast_to(
                    b, broadcast_shapes({b.shape(), Shape(a.ndim() - 1, 1)})),
                {-1}),
            triangle),
        -1);
  const Arrays operands = AsStacks("solve_triangular", a, b);
  return lax::triangular_solve(operands[0], operands[1], triangle);
}

Array cho_solve(const Array& factor, bool lower, const Array& b) {
  constexpr Transposition kNone = Transposition::kNone,
                          kAdjoint = Transposition::kAdjoint;
  const Array half =
      solve_triangular(factor, b, {lower}, lower ? kNone : kAdjoint);
  return solve_triangular(factor, half, {lower}, lower ? kAdjoint : kNone);
}

Array cholesky(const Array& a, bool upper, bool symmetrize_input) {
  const Array values = Inexact("cholesky", a);
  const Array lower =
      lax::cholesky(symmetrize_input ? Hermitian(values) : values);
  return upper ? lax::Adjoint(lower) : lower;
}

EighResult eigh(const Array& a, bool lower, bool symmetrize_input) {
  const Array values = Inexact("eigh", a);
  const Arrays results =
      lax::eigh(symmetrize_input        ? Hermitian(values)
                : lower || a.ndim() < 2 ? values
                                        : lax::Adjoint(values));
  return {results[1], results[0]};
}

QrResult qr(const Array& a, bool full_matrices) {
  const Arrays results = lax::qr(Inexact("qr", a), full_matrices);
  return {results[0], results[1]};
}

SvdResult svd(const Array& a, bool full_matrices) {
  const Arrays results = lax::svd(Inexact("svd", a), full_matrices);
  return {results[1], results[0], results[2]};
}

Array SquareMatrices(std::string_view function, const Array& a) {
  RequireSquare(function, a);
  return Inexact(function, a);
}

Array inv(const Array& a) {
  RequireSquare("inv", a);
  return solve(a, eye(a.shape().back(), {}, 0, a.dtype()));
}

}  // namespace tracespec::linalg
