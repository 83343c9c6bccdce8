#include "reference/primitives/matrices.h"

#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {

namespace {

using Comparison = Array (*)(const Array&, const Array&);

Array WhereRowAndColumn(Comparison are, const Array& a) {
  const auto count = [&](int64_t axis) {
    return broadcasted_iota(DType::kInt32, a.shape(), axis);
  };
  return select_n(are(count(a.ndim() - 2), count(a.ndim() - 1)),
                  {ScalarLike(a, 0), a});
}

Array WithAxisOfOne(const Array& v, int64_t axis, DType dtype) {
  Shape shape = v.shape();
  shape.insert(axis, 1);
  return reshape(convert_element_type(v, dtype), shape);
}

}  // namespace

Array Times(const Array& a, const Array& b) {
  const Axes stack = AxisRange(0, a.ndim() - 2);
  return dot_general(a, b, {{a.ndim() - 1}, {b.ndim() - 2}, stack, stack});
}

Array Transposed(const Array& a) {
  return MoveAxis(a, a.ndim() - 1, a.ndim() - 2);
}

Array Adjoint(const Array& a) {
  return Transposed(IsComplex(a.dtype()) ? conj(a) : a);
}

Array LowerTriangle(const Array& a, bool with_diagonal) {
  return WhereRowAndColumn(with_diagonal ? ge : gt, a);
}

Array UpperTriangle(const Array& a, bool with_diagonal) {
  return WhereRowAndColumn(with_diagonal ? le : lt, a);
}

Array OnlyDiagonal(const Array& a) { return WhereRowAndColumn(eq, a); }

Array IdentityLike(const Array& a) { return OnlyDiagonal(Full(a.type(), 1)); }

Array DiagonalOf(const Array& a) {
  return reduce_sum(OnlyDiagonal(a), {a.ndim() - 1});
}

Array AsRow(const Array& v, DType dtype) {
  return WithAxisOfOne(v, v.ndim() - 1, dtype);
}

Array AsColumn(const Array& v, DType dtype) {
  return WithAxisOfOne(v, v.ndim(), dtype);
}

Array Rows(const Array& a, int64_t start, int64_t limit) {
  return slice_in_dim(a, start, limit, a.ndim() - 2);
}

Array Columns(const Array& a, int64_t start, int64_t limit) {
  return slice_in_dim(a, start, limit, a.ndim() - 1);
}

Array PermutationMatrix(const Array& permutation, DType dtype) {
  const Shape shape = Concat(permutation.shape(), {permutation.shape().back()});
  return convert_element_type(
      eq(AsColumn(permutation, DType::kInt32),
         broadcasted_iota(DType::kInt32, shape, permutation.ndim())),
      dtype);
}

Array DividedByUpper(const Array& a, const Array& upper) {
  return Transposed(
      triangular_solve(Transposed(upper), Transposed(a), {.lower = true}));
}

}  // namespace tracespec::lax
