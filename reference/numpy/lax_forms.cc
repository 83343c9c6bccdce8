#include "reference/numpy/lax_forms.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {

Array clamp(const Array& low, const Array& x, const Array& high) {
  for (const Array& bound : {low, high}) {
    if (bound.ndim() != 0 && bound.shape() != x.shape())
      throw TypeError(
          Format("a bound of `clamp` must be a scalar or have the shape of {}, "
                 "but is {}",
                 x.type().ToString(), bound.type().ToString()));
  }
  Array result = stop_gradient(lax::min(lax::max(x, low), high));
  if (!IsInexact(x.dtype())) return result;
  result = select_n(lt(high, x), {result, high});
  result = select_n(lax::bitwise_and(gt(low, x), lt(low, high)), {result, low});
  return select_n(lax::bitwise_and(gt(x, low), lt(x, high)), {result, x});
}

Array RoundAwayFromZero(const Array& x) {
  const Array even = lax::round(x), half = ScalarLike(x, 0.5);
  return stop_gradient(select_n(eq(lax::abs(sub(x, even)), half),
                                {even, lax::add(x, mul(lax::sign(x), half))}));
}

Array slice(const Array& x, const Shape& starts, const Shape& limits,
            const Shape& strides) {
  WindowParams window = {
      {}, starts, strides.empty() ? Shape(x.ndim(), 1) : strides};
  bool fits = std::ssize(starts) == x.ndim() &&
              std::ssize(limits) == x.ndim() &&
              std::ssize(window.strides) == x.ndim();
  for (int64_t axis = 0; fits && axis < x.ndim(); ++axis) {
    const int64_t length = limits[axis] - starts[axis],
                  stride = window.strides[axis];
    fits = starts[axis] >= 0 && length >= 0 &&
           limits[axis] <= x.shape()[axis] && stride > 0;
    if (fits) window.shape.push_back((length + stride - 1) / stride);
  }
  if (!fits)
    throw TypeError(Format("{} has no slice from {} to {} in steps of {}",
                           x.type().ToString(), FormatTuple(starts),
                           FormatTuple(limits), FormatTuple(window.strides)));
  return slice(x, window);
}

Array pad(const Array& x, const Array& value,
          const std::vector<Padding>& paddings) {
  if (std::ssize(paddings) != x.ndim())
    throw ValueError(
        Format("`pad` needs a padding for each axis of {}, but has {}",
               x.type().ToString(), paddings.size()));
  WindowParams grown;
  Shape starts, limits;
  for (int64_t axis = 0; axis < x.ndim(); ++axis) {
    const auto [low, high, interior] = paddings[axis];
    const int64_t size = x.shape()[axis],
                  spread = size + std::max<int64_t>(size - 1, 0) * interior;
    if (interior < 0 || low + spread + high < 0)
      throw ValueError(Format("axis {} of {} can't be padded by ({}, {}, {})",
                              axis, x.type().ToString(), low, high, interior));
    grown.starts.push_back(std::max<int64_t>(low, 0));
    grown.strides.push_back(interior + 1);
    grown.shape.push_back(grown.starts.back() + spread +
                          std::max<int64_t>(high, 0));
    starts.push_back(grown.starts.back() - low);
    limits.push_back(grown.starts.back() + spread + high);
  }
  Array padded = pad(x, grown);
  if (!value.is_null()) {
    if (value.ndim() != 0)
      throw ValueError(Format("`pad` fills with a scalar, but was given {}",
                              value.type().ToString()));
    padded = select_n(pad(Full(Type(DType::kBool, x.shape()), true), grown),
                      {value, padded});
  }
  return limits == grown.shape && starts == Shape(x.ndim(), 0)
             ? padded
             : slice(padded, starts, limits);
}

}  // namespace tracespec::lax
