#include "reference/primitives/helpers.h"

#include <algorithm>

#include "reference/core/composite_type.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/primitives/lax.h"

namespace tracespec {

Array ScalarLike(const Array& like, const Scalar& value) {
  return Array::Filled(Type(like.dtype(), {}, like.weak_type()), value);
}

Array Full(const Type& type, const Scalar& value) {
  if (type.dtype() == DType::kFloat0) return Array::Filled(type, 0);
  return BroadcastTo(
      Array::Filled(Type(type.dtype(), {}, type.weak_type()), value),
      type.shape());
}

Array Instantiate(const Array& tangent, const Type& type) {
  return tangent.is_null() ? Zeros(type) : tangent;
}

Array AddTangents(const Array& a, const Array& b) {
  if (a.is_null()) return b;
  if (b.is_null()) return a;
  const CompositeType* composite = a.type().composite();
  return composite ? composite->Add(a, b) : lax::add_any(a, b);
}

Array WithWeaknessOf(const Type& type, const Array& x) {
  if (!type->is_array() || x.weak_type() == type.weak_type()) return x;
  return lax::convert_element_type(x, x.dtype(), type.weak_type());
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
  if (const CompositeType* composite = x.type().composite()) {
    if (from == kUnbatched && to == x.type().LeadingDim())
      return composite->Repeat(x, axis.size);
    throw Unsupported(Format("moving the batch of a {} from {} to {}",
                             x.type().ToString(), from.ToString(),
                             to.ToString()));
  }
  if (from != kUnbatched) return MoveAxis(x, from, to);
  Shape shape = x.shape();
  shape.insert(to, axis.size);
  return lax::broadcast_in_dim(x, shape, OtherAxes(shape.size(), {to}));
}

Array MoveOrSumBatch(const NamedAxis& axis, const Array& x,
                     const BatchDim& from, const BatchDim& to) {
  if (to != kUnbatched) return MoveBatch(axis, x, from, to);
  const Type element = x.type().WithoutBatch(from, axis.size);
  const Array stack = MoveBatch(axis, x, from, element.LeadingDim());
  return element.composite() ? element.composite()->Sum(stack, axis.size)
                             : lax::reduce_sum(stack, {0});
}

BatchDim FrontDim(const Type& element, const BatchDim& dim) {
  return dim.spec() ? dim : element.LeadingDim();
}

// A composite tangent shares its primal's spec. In an array, the batch is the
// axis that grows with it.
BatchDim TangentDim(const Type& element, const BatchDim& dim) {
  if (!dim.spec() || element->Tangent().composite()) return dim;
  const Shape two = element.WithBatch(dim, 2)->Tangent().shape(),
              three = element.WithBatch(dim, 3)->Tangent().shape();
  const int64_t axis = std::ranges::mismatch(two, three).in1 - two.begin();
  return axis < std::ssize(two) ? axis : kUnbatched;
}

Arrays BatchInFront(const NamedAxis& axis, const Batch& batch) {
  Arrays moved;
  for (size_t i = 0; i < batch.values.size(); ++i)
    moved.push_back(MoveBatch(axis, batch.values[i], batch.dims[i],
                              FrontDim(batch.values[i].type(), batch.dims[i])));
  return moved;
}

Type UnbatchedType(const Array& x, const BatchDim& dim) {
  return x.type().WithoutBatch(dim, std::nullopt);
}

}  // namespace tracespec
