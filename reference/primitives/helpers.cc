#include "reference/primitives/helpers.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/composite_type.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// A spec means nothing to the transforms, but they can see where the batch
// goes: to the axis that differs between two sizes of it.
BatchDim GrowingAxis(const Type& smaller, const Type& larger) {
  const Shape& shape = smaller.shape();
  const int64_t axis =
      std::ranges::mismatch(shape, larger.shape()).in1 - shape.begin();
  return axis < std::ssize(shape) ? axis : kUnbatched;
}

}  // namespace

Array ScalarLike(const Array& like, const Scalar& value) {
  return Array::Filled(Type(like.dtype(), {}, like.weak_type()), value);
}

Array Full(const Type& type, const Scalar& value) {
  if (type.dtype() == DType::kFloat0) return Array::Filled(type, 0);
  return BroadcastTo(
      Array::Filled(Type(type.dtype(), {}, type.weak_type()), value),
      type.shape());
}

Array ShardedZeros(const Type& type) {
  return WithShardingOf(type, Zeros(type));
}

Array Instantiate(const Array& tangent, const Type& type) {
  return tangent.is_null() ? ShardedZeros(type) : tangent;
}

Array AddTangents(const Array& a, const Array& b) {
  if (a.is_null()) return b;
  if (b.is_null()) return a;
  const CompositeType* composite = a.type().composite();
  return composite ? composite->Add(a, b) : lax::add_any(a, b);
}

Array WithWeaknessOf(const Type& type, const Array& x) {
  if (!type->is_array()) return x;
  return lax::convert_element_type(x, x.dtype(), type.weak_type());
}

Array Conformed(const Type& type, const Array& x) {
  return type->is_array() ? WithShardingOf(type, WithWeaknessOf(type, x)) : x;
}

Array BroadcastTo(const Array& x, const Shape& shape) {
  if (x.shape() == shape) return x;
  const int64_t rank = shape.size();
  return lax::broadcast_in_dim(x, shape, AxisRange(rank - x.ndim(), rank));
}

Array MoveAxis(const Array& x, int64_t from, int64_t to) {
  if (from == to) return x;
  Axes permutation = OtherAxes(x.ndim(), {from});
  permutation.insert(to, from);
  return lax::transpose(x, permutation);
}

Array MoveBatch(const NamedAxis& axis, const Array& x, const BatchDim& from,
                const BatchDim& to) {
  if (from == to) return x;
  if (x.type().composite()) {
    const Type element = x.type().WithoutBatch(from, axis.size);
    if (!CanMoveBatch(element, from, to)) {
      throw ValueError(
          Format("a part of a {} has a batch at {}, for which {} has no place",
                 element.ToString(), from.ToString(), to.ToString()));
    }
    return element.composite()->Rebatch(x, axis.size, from, to);
  }
  if (from != kUnbatched) return MoveAxis(x, from, to);
  Shape shape = x.shape();
  shape.insert(to, axis.size);
  return lax::broadcast_in_dim(x, shape, OtherAxes(shape.size(), {to}));
}

Array MoveOrSumBatch(const NamedAxis& axis, const Array& x,
                     const BatchDim& from, const BatchDim& to) {
  const Type element = x.type().WithoutBatch(from, axis.size);
  const CompositeType* composite = element.composite();
  if (to != kUnbatched &&
      !(composite && PartDims(element, to).contains(kUnbatched)))
    return MoveBatch(axis, x, from, to);
  const BatchDim leading = element.LeadingDim();
  const Array stack = MoveBatch(axis, x, from, leading);
  if (!composite) return lax::reduce_sum(stack, {0});
  return to == kUnbatched ? composite->Sum(stack, axis.size)
                          : composite->Rebatch(stack, axis.size, leading, to);
}

BatchDims PartDims(const Type& element, const BatchDim& dim) {
  const Types two = element.WithBatch(dim, 2)->Lower(),
              three = element.WithBatch(dim, 3)->Lower();
  BatchDims dims;
  for (size_t i = 0; i < two.size(); ++i)
    dims.push_back(GrowingAxis(two[i], three[i]));
  return dims;
}

bool CanMoveBatch(const Type& element, const BatchDim& from,
                  const BatchDim& to) {
  return from == to || from == kUnbatched ||
         std::ranges::equal(PartDims(element, from), PartDims(element, to),
                            [](const BatchDim& source, const BatchDim& target) {
                              return source == kUnbatched ||
                                     target != kUnbatched;
                            });
}

// A composite tangent shares its primal's spec.
BatchDim TangentDim(const Type& element, const BatchDim& dim) {
  if (!dim.spec() || element->Tangent().composite()) return dim;
  return GrowingAxis(element.WithBatch(dim, 2)->Tangent(),
                     element.WithBatch(dim, 3)->Tangent());
}

Arrays BatchInFront(const NamedAxis& axis, const Batch& batch) {
  Arrays moved;
  for (size_t i = 0; i < batch.values.size(); ++i) {
    const Array& x = batch.values[i];
    const BatchDim& dim = batch.dims[i];
    // A type with only one spec need not say that it is the leading one.
    const bool is_in_front =
        dim.spec() &&
        std::ranges::all_of(PartDims(UnbatchedType(x, dim), dim),
                            [](const BatchDim& part) { return part == 0; });
    moved.push_back(
        is_in_front ? x : MoveBatch(axis, x, dim, x.type().LeadingDim()));
  }
  return moved;
}

Type UnbatchedType(const Array& x, const BatchDim& dim) {
  return x.type().WithoutBatch(dim, std::nullopt);
}

}  // namespace tracespec
