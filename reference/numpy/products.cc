#include "reference/numpy/products.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

Arrays Factors(std::string_view function, const Array& x, const Array& y,
               std::optional<DType> preferred) {
  return preferred ? Arrays{astype(x, *preferred), astype(y, *preferred)}
                   : PromoteFactors(function, {x, y});
}

}  // namespace

Array dot(const Array& x, const Array& y, std::optional<DType> preferred) {
  const Arrays in = Factors("dot", x, y, preferred);
  if (x.ndim() == 0 || y.ndim() == 0) return lax::dot_general(in[0], in[1], {});
  return lax::dot_general(
      in[0], in[1], {{x.ndim() - 1}, {std::max<int64_t>(y.ndim() - 2, 0)}});
}

Array matmul(const Array& x, const Array& y, std::optional<DType> preferred) {
  if (x.ndim() == 0 || y.ndim() == 0) {
    throw ValueError(Format("matmul takes no scalars, but was given {} and {}",
                            x.type().ToString(), y.type().ToString()));
  }
  if (x.ndim() == 1 || y.ndim() <= 2) return dot(x, y, preferred);

  // Stacks of matrices, whose leading axes broadcast.
  const auto stack_of = [](const Array& a) {
    return Shape(Span<int64_t>(a.shape()).first(a.ndim() - 2));
  };
  const Shape stack = broadcast_shapes({stack_of(x), stack_of(y)});
  Arrays in = Factors("matmul", x, y, preferred);
  for (Array& a : in)
    a = BroadcastTo(a, Concat(stack, Span<int64_t>(a.shape()).last(2)));
  const int64_t rank = stack.size();
  return lax::dot_general(
      in[0], in[1],
      {{rank + 1}, {rank}, AxisRange(0, rank), AxisRange(0, rank)});
}

Array dot_general(const Array& x, const Array& y,
                  const DotDimensions& dimensions,
                  std::optional<DType> preferred) {
  const Arrays in = Factors("dot_general", x, y, preferred);
  return lax::dot_general(in[0], in[1], dimensions);
}

Array tensordot(const Array& x, const Array& y, const Axes& x_axes,
                const Axes& y_axes, std::optional<DType> preferred) {
  if (x_axes.size() != y_axes.size())
    throw TypeError(Format("tensordot pairs axes, but was given {} and {}",
                           FormatTuple(x_axes), FormatTuple(y_axes)));
  return dot_general(
      x, y, {NormalizeAxes(x_axes, x.ndim()), NormalizeAxes(y_axes, y.ndim())},
      preferred);
}

Array tensordot(const Array& x, const Array& y, int64_t count,
                std::optional<DType> preferred) {
  if (count < 0 || count > std::min(x.ndim(), y.ndim()))
    throw TypeError(Format("tensordot can't sum over {} of {} and {}",
                           CountOf(count, "axis", "axes"), x.type().ToString(),
                           y.type().ToString()));
  return tensordot(x, y, AxisRange(x.ndim() - count, x.ndim()),
                   AxisRange(0, count), preferred);
}

Array vdot(const Array& x, const Array& y) {
  return dot(conj(ravel(x)), ravel(y));
}

Array outer(const Array& x, const Array& y) {
  return expand_dims(ravel(x), {1}) * expand_dims(ravel(y), {0});
}

}  // namespace tracespec
