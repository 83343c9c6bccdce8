#include "reference/primitives/helpers.h"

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
  return b.is_null() ? a : lax::add(a, b);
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

Array MoveBatch(const NamedAxis& axis, const Array& x, BatchDim from,
                BatchDim to) {
  if (from != kUnbatched || to == kUnbatched) return MoveAxis(x, from, to);
  Shape shape = x.shape();
  shape.insert(to, axis.size);
  return lax::broadcast_in_dim(x, shape, OtherAxes(shape.size(), {to}));
}

Arrays BatchInFront(const NamedAxis& axis, const Batch& batch) {
  Arrays moved;
  for (size_t i = 0; i < batch.values.size(); ++i)
    moved.push_back(MoveBatch(axis, batch.values[i], batch.dims[i], 0));
  return moved;
}

Type UnbatchedType(const Array& x, BatchDim dim) {
  return dim == kUnbatched ? x.type() : x.type()->WithoutAxis(dim);
}

}  // namespace tracespec
