#include "reference/numpy/reductions.h"

#include <cmath>

#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

using Reducer = Array (*)(const Array&, const Axes&);

// The result is never weak.
Array Reduce(Reducer reducer, const Array& x, const AxisChoice& axis,
             bool keepdims, DType dtype) {
  const Axes axes = axis.Of(x);
  const Array reduced = reducer(astype(x, dtype), axes);
  return keepdims ? expand_dims(reduced, axes) : reduced;
}

// Integers are summed at the default width, so that small ones do not wrap.
DType TotalDType(DType dtype) {
  if (IsInexact(dtype)) return dtype;
  return IsUnsigned(dtype) ? Canonical(DType::kUint64) : DefaultInt();
}

// Half-precision statistics are computed in float32.
DType StatisticsDType(DType dtype) {
  return SizeOf(dtype) < 4 ? DType::kFloat32 : InexactOf(dtype);
}

double Count(const Array& x, const AxisChoice& axis) {
  return static_cast<double>(NumElements(Pick(x.shape(), axis.Of(x))));
}

Array Position(Array (*find)(const Array&, int64_t), const Array& x,
               std::optional<int64_t> axis, bool keepdims) {
  const Array found =
      axis ? find(x, NormalizeAxis(*axis, x.ndim())) : find(ravel(x), 0);
  return keepdims
             ? expand_dims(found, axis ? Axes{*axis} : AxisRange(0, x.ndim()))
             : found;
}

}  // namespace

Array sum(const Array& x, const AxisChoice& axis, bool keepdims,
          std::optional<DType> dtype) {
  return Reduce(lax::reduce_sum, x, axis, keepdims,
                dtype.value_or(TotalDType(x.dtype())));
}

Array prod(const Array& x, const AxisChoice& axis, bool keepdims,
           std::optional<DType> dtype) {
  return Reduce(lax::reduce_prod, x, axis, keepdims,
                dtype.value_or(TotalDType(x.dtype())));
}

Array max(const Array& x, const AxisChoice& axis, bool keepdims) {
  return Reduce(lax::reduce_max, x, axis, keepdims, x.dtype());
}

Array min(const Array& x, const AxisChoice& axis, bool keepdims) {
  return Reduce(lax::reduce_min, x, axis, keepdims, x.dtype());
}

Array any(const Array& x, const AxisChoice& axis, bool keepdims) {
  return sum(astype(x, DType::kBool), axis, keepdims) != 0;
}

Array all(const Array& x, const AxisChoice& axis, bool keepdims) {
  return ~any(logical_not(x), axis, keepdims);
}

Array mean(const Array& x, const AxisChoice& axis, bool keepdims,
           std::optional<DType> dtype) {
  const DType result = dtype.value_or(InexactOf(x.dtype()));
  return astype(
      sum(x, axis, keepdims, StatisticsDType(result)) / Count(x, axis), result);
}

Array var(const Array& x, const AxisChoice& axis, bool keepdims, double ddof) {
  const Array wide = astype(x, StatisticsDType(x.dtype()));
  const Array centred = wide - mean(wide, axis, /*keepdims=*/true);
  const Array squares =
      IsComplex(x.dtype()) ? real(centred * conj(centred)) : square(centred);
  const double freedom = Count(x, axis) - ddof;
  return astype(sum(squares, axis, keepdims) / (freedom > 0 ? freedom : NAN),
                RealPartOf(InexactOf(x.dtype())));
}

Array stddev(const Array& x, const AxisChoice& axis, bool keepdims,
             double ddof) {
  return sqrt(var(x, axis, keepdims, ddof));
}

Array argmax(const Array& x, std::optional<int64_t> axis, bool keepdims) {
  return Position(lax::argmax, x, axis, keepdims);
}

Array argmin(const Array& x, std::optional<int64_t> axis, bool keepdims) {
  return Position(lax::argmin, x, axis, keepdims);
}

Array cumsum(const Array& x, std::optional<int64_t> axis,
             std::optional<DType> dtype) {
  const Array summed = astype(
      axis ? x : ravel(x),
      dtype.value_or(x.dtype() == DType::kBool ? DefaultInt() : x.dtype()));
  return lax::cumsum(summed, NormalizeAxis(axis.value_or(0), summed.ndim()));
}

Array allclose(const Array& x, const Array& y, double rtol, double atol,
               bool equal_nan) {
  return all(isclose(x, y, rtol, atol, equal_nan));
}

Array array_equal(const Array& x, const Array& y, bool equal_nan) {
  if (x.shape() != y.shape()) return false;
  return all(equal_nan ? (x == y) | (isnan(x) & isnan(y)) : x == y);
}

}  // namespace tracespec
