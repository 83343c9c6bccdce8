#include "reference/numpy/reductions.h"

#include <cmath>

#include "reference/base/error.h"
#include "reference/core/trace.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

struct Reducer {
  Array (*along)(const Array&, const Axes&);
  Array (*pair)(const Array&, const Array&);
  // What stands in for an element that does not count. Null means the initial
  // value.
  Array neutral;
};

// The result is never weak.
Array Reduce(const Reducer& reducer, const Array& x, const AxisChoice& axis,
             bool keepdims, DType dtype, const ReduceOver& over) {
  const Axes axes = axis.Of(x);
  Array counted = astype(Usable(x), dtype);
  const Array initial =
      over.initial.is_null() ? Array() : astype(over.initial, dtype);
  if (!over.where.is_null()) {
    if (reducer.neutral.is_null() && initial.is_null())
      throw ValueError("max and min need `initial` if they have `where`");
    counted = where(broadcast_to(over.where, x.shape()), counted,
                    reducer.neutral.is_null() ? lax::stop_gradient(initial)
                                              : reducer.neutral);
  }
  const bool only_initial =
      !initial.is_null() && Pick(x.shape(), axes).contains(0);
  Array reduced =
      only_initial
          ? BroadcastTo(initial, Pick(x.shape(), OtherAxes(x.ndim(), axes)))
          : reducer.along(counted, axes);
  if (!initial.is_null() && !only_initial)
    reduced = reducer.pair(initial, reduced);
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

// How many elements count towards each result.
Array Count(const Array& x, const AxisChoice& axis, bool keepdims,
            const Array& where) {
  if (where.is_null())
    return static_cast<double>(NumElements(Pick(x.shape(), axis.Of(x))));
  return ConvertTo(sum(broadcast_to(where, x.shape()), axis, keepdims),
                   {DefaultFloat(), /*weak=*/true});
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
          std::optional<DType> dtype, const ReduceOver& over) {
  return Reduce({lax::reduce_sum, lax::add, 0}, x, axis, keepdims,
                dtype.value_or(TotalDType(x.dtype())), over);
}

Array prod(const Array& x, const AxisChoice& axis, bool keepdims,
           std::optional<DType> dtype, const ReduceOver& over) {
  return Reduce({lax::reduce_prod, lax::mul, 1}, x, axis, keepdims,
                dtype.value_or(TotalDType(x.dtype())), over);
}

Array max(const Array& x, const AxisChoice& axis, bool keepdims,
          const ReduceOver& over) {
  return Reduce({lax::reduce_max, lax::max}, x, axis, keepdims, x.dtype(),
                over);
}

Array min(const Array& x, const AxisChoice& axis, bool keepdims,
          const ReduceOver& over) {
  return Reduce({lax::reduce_min, lax::min}, x, axis, keepdims, x.dtype(),
                over);
}

Array any(const Array& x, const AxisChoice& axis, bool keepdims,
          const Array& where) {
  return sum(astype(x, DType::kBool), axis, keepdims, {}, {where}) != 0;
}

Array all(const Array& x, const AxisChoice& axis, bool keepdims,
          const Array& where) {
  return ~any(logical_not(x), axis, keepdims, where);
}

Array mean(const Array& x, const AxisChoice& axis, bool keepdims,
           std::optional<DType> dtype, const Array& where) {
  for (const int64_t each : axis.given()) {
    if (each < -x.ndim() || each >= x.ndim())
      Reject(Rule::kArrayMeanAxisOutOfRange,
             Format("axis {} was asked for, but the array is {}", each,
                    x.type().ToString()));
  }
  const DType result = dtype.value_or(InexactOf(x.dtype()));
  return astype(sum(x, axis, keepdims, StatisticsDType(result), {where}) /
                    Count(x, axis, keepdims, where),
                result);
}

Array var(const Array& x, const AxisChoice& axis, bool keepdims, double ddof,
          const Array& where) {
  const Array wide = astype(x, StatisticsDType(x.dtype()));
  const Array centred = wide - mean(wide, axis, /*keepdims=*/true, {}, where);
  const Array squares =
      IsComplex(x.dtype()) ? real(centred * conj(centred)) : square(centred);
  const Array freedom = Count(x, axis, keepdims, where) - ddof;
  return astype(sum(squares, axis, keepdims, {}, {where}) /
                    tracespec::where(freedom > 0, freedom, NAN),
                RealPartOf(InexactOf(x.dtype())));
}

Array stddev(const Array& x, const AxisChoice& axis, bool keepdims, double ddof,
             const Array& where) {
  return sqrt(var(x, axis, keepdims, ddof, where));
}

Array argmax(const Array& x, std::optional<int64_t> axis, bool keepdims) {
  return Position(lax::argmax, x, axis, keepdims);
}

Array argmin(const Array& x, std::optional<int64_t> axis, bool keepdims) {
  return Position(lax::argmin, x, axis, keepdims);
}

namespace {

Array Accumulated(Array (*along)(const Array&, int64_t, bool), const Array& x,
                  std::optional<int64_t> axis, std::optional<DType> dtype) {
  const Array terms = astype(
      axis ? x : ravel(x),
      dtype.value_or(x.dtype() == DType::kBool ? DefaultInt() : x.dtype()));
  return along(terms, NormalizeAxis(axis.value_or(0), terms.ndim()),
               /*reverse=*/false);
}

}  // namespace

Array cumprod(const Array& x, std::optional<int64_t> axis,
              std::optional<DType> dtype) {
  return Accumulated(lax::cumprod, x, axis, dtype);
}

Array cumsum(const Array& x, std::optional<int64_t> axis,
             std::optional<DType> dtype) {
  return Accumulated(lax::cumsum, x, axis, dtype);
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
