#include "reference/library/linalg.h"

#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"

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
  if (b.ndim() == 0 || b.shape()[b.ndim() - 2] != a.shape().back()) {
    throw ValueError(
        Format("solve needs a right-hand side with a row for each of the "
               "matrix's, but was given {} and {}",
               a.type().ToString(), b.type().ToString()));
  }
  const auto stack_of = [](const Array& x) {
    return Shape(Span<int64_t>(x.shape()).first(x.ndim() - 2));
  };
  const Shape stack = broadcast_shapes({stack_of(a), stack_of(b)});
  Arrays operands = Promote("solve", {a, b}, Domain::kInexact);
  for (Array& x : operands)
    x = broadcast_to(x, Concat(stack, Span<int64_t>(x.shape()).last(2)));
  return lax::solve(operands[0], operands[1]);
}

Array inv(const Array& a) {
  RequireSquare("inv", a);
  return solve(a, eye(a.shape().back(), {}, 0, a.dtype()));
}

}  // namespace tracespec::linalg
