#include "reference/numpy/creation.h"

#include <algorithm>
#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

DType OrFloat(OptionalDType dtype) {
  return Canonical(dtype.value_or(DType::kFloat64));
}

void RequireFits(const Scalar& number, DType dtype) {
  if (number.kind() != Scalar::Kind::kInt || !IsInteger(dtype)) return;
  int64_t storage = 0;
  number.Store(dtype, &storage);
  if (Scalar::Load(dtype, &storage) != number)
    throw OverflowError(
        Format("{} does not fit {}", number.ToString(), NameOf(dtype)));
}

}  // namespace

Array array(const std::vector<double>& values, OptionalDType dtype) {
  return array(std::vector<Scalar>(values.begin(), values.end()),
               {std::ssize(values)}, OrFloat(dtype));
}

Array array(std::initializer_list<double> values, OptionalDType dtype) {
  return array(std::vector<double>(values), dtype);
}

Array array(std::initializer_list<std::initializer_list<double>> rows,
            OptionalDType dtype) {
  Arrays vectors;
  for (const auto& row : rows) vectors.push_back(array(row, dtype));
  return stack(vectors);
}

Array array(Span<Scalar> numbers, const Shape& shape, OptionalDType dtype) {
  if (!dtype && !numbers.empty())
    dtype = std::ranges::max(numbers, {}, &Scalar::kind).dtype();
  const Type type(OrFloat(dtype), shape);
  for (const Scalar& number : numbers) RequireFits(number, type.dtype());
  return Array::FromElements(type, numbers);
}

Array astype(const Array& x, DType dtype) {
  return lax::convert_element_type(x, Canonical(dtype));
}

Array full(const Shape& shape, const Array& value, OptionalDType dtype) {
  // A number fills both words of a key.
  if (dtype == DType::kKey && value.dtype() != DType::kKey)
    return lax::bitcast_convert_type(
        full(Concat(shape, {2}), value, DType::kUint32), DType::kKey);
  return lax::copy(broadcast_to(
      dtype ? ConvertTo(value, {Canonical(*dtype)}) : value, shape));
}

Array zeros(const Shape& shape, OptionalDType dtype) {
  return lax::copy(Zeros(Type(OrFloat(dtype), shape)));
}

Array ones(const Shape& shape, OptionalDType dtype) {
  if (dtype == DType::kKey) return full(shape, 1, dtype);
  return lax::copy(Full(Type(OrFloat(dtype), shape), 1));
}

Array full_like(const Array& x, const Array& value, OptionalDType dtype) {
  if (!dtype && x.dtype() == DType::kKey) dtype = DType::kKey;
  const Array filled = WithShardingOf(
      x.type(),
      dtype ? full(x.shape(), value, dtype)
            : full(x.shape(), ConvertTo(value, {x.dtype(), x.weak_type()})));
  return x.placed() && filled.buffer()
             ? Placed(filled, x.placed()->mesh(), x.placed()->spec())
             : filled;
}

Array zeros_like(const Array& x, OptionalDType dtype) {
  return full_like(x, 0, dtype);
}

Array ones_like(const Array& x, OptionalDType dtype) {
  return full_like(x, 1, dtype);
}

Array eye(int64_t rows, std::optional<int64_t> columns, int64_t diagonal,
          OptionalDType dtype) {
  const Shape shape = {rows, columns.value_or(rows)};
  const Array row = lax::broadcasted_iota(DType::kInt32, shape, 0),
              column = lax::broadcasted_iota(DType::kInt32, shape, 1);
  return astype(row + diagonal == column, OrFloat(dtype));
}

Array arange(const Scalar& stop) { return arange(0, stop); }

Array arange(const Scalar& start, const Scalar& stop, const Scalar& step,
             OptionalDType dtype) {
  if (!step.ToBool()) throw ValueError("the step of arange is zero");
  const double steps = std::ceil((stop.real() - start.real()) / step.real());
  if (!std::isfinite(steps))
    throw ValueError("the bounds of arange are not finite");
  const int64_t count = std::max<int64_t>(Scalar(steps).ToInt(), 0);
  const DType widest = std::max({start.dtype(), stop.dtype(), step.dtype()});
  const Type type(Canonical(dtype.value_or(widest)), {count});
  if (!start.ToBool() && step.real() == 1)
    return lax::broadcasted_iota(type.dtype(), {count}, 0);

  // Computed at full width, so that rounding does not build up.
  const auto wide = [&](const Scalar& number) {
    return Array::Filled(Type(widest, {}), number);
  };
  return astype(
      lax::add(wide(start),
               lax::mul(wide(step), lax::broadcasted_iota(widest, {count}, 0))),
      type.dtype());
}

Array linspace(const Array& start, const Array& stop, int64_t count,
               bool endpoint, OptionalDType dtype) {
  if (count < 0)
    throw ValueError(Format("linspace cannot make {} points", count));
  const Arrays ends =
      broadcast_arrays(Promote("linspace", {start, stop}, Domain::kInexact));
  const DType computed =
      dtype && IsInexact(*dtype) ? Canonical(*dtype) : ends[0].dtype();
  const Array position =
      lax::broadcasted_iota(computed, Concat({count}, ends[0].shape()), 0);
  const Array fraction = position / std::max<int64_t>(count - endpoint, 1);
  const Array points = astype(ends[0], computed) * (1 - fraction) +
                       astype(ends[1], computed) * fraction;
  return dtype && IsInteger(*dtype) ? astype(floor(points), *dtype)
                                    : astype(points, dtype.value_or(computed));
}

}  // namespace tracespec
