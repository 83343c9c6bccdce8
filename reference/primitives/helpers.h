// Small steps that many rules share.

#ifndef REFERENCE_PRIMITIVES_HELPERS_H_
#define REFERENCE_PRIMITIVES_HELPERS_H_

#include "reference/core/primitive.h"

namespace tracespec {

// A scalar with the dtype and weakness of `like`.
Array ScalarLike(const Array& like, const Scalar& value);
// Staged as one broadcast, so that programs hold no large constants. They are
// whole, and the same on every device, whatever the sharding of `type`.
Array Full(const Type& type, const Scalar& value);
inline Array Zeros(const Type& type) {
  return type->is_array() ? Full(type, 0) : type->MakeZero();
}

// These have the sharding too.
Array ShardedZeros(const Type& type);
// `tangent`, or real zeros of `type` in place of the symbolic one.
Array Instantiate(const Array& tangent, const Type& type);
// Either may be the symbolic zero.
Array AddTangents(const Array& a, const Array& b);
Array WithWeaknessOf(const Type& type, const Array& x);
// `x` with the weakness and the sharding of `type`, which it otherwise has.
Array Conformed(const Type& type, const Array& x);

// Stretches a scalar, or axes of size 1, and adds leading axes.
Array BroadcastTo(const Array& x, const Shape& shape);
Array MoveAxis(const Array& x, int64_t from, int64_t to);

// `x` with its batch at `to`. An unbatched value is repeated.
Array MoveBatch(const NamedAxis& axis, const Array& x, const BatchDim& from,
                const BatchDim& to);
// The same for a cotangent, which is summed where `to` has no batch.
Array MoveOrSumBatch(const NamedAxis& axis, const Array& x,
                     const BatchDim& from, const BatchDim& to);
// Where the batch lies in each array that a composite value lowers to.
BatchDims PartDims(const Type& element, const BatchDim& dim);
// Whether `to` has a place for the batch of each such array.
bool CanMoveBatch(const Type& element, const BatchDim& from,
                  const BatchDim& to);
// Where the batch lies in the tangent of a value that has it at `dim`.
BatchDim TangentDim(const Type& element, const BatchDim& dim);
// Each value with its batch as the first axis of its arrays.
Arrays BatchInFront(const NamedAxis& axis, const Batch& batch);
// The type of one element of the batch.
Type UnbatchedType(const Array& x, const BatchDim& dim);

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_HELPERS_H_
