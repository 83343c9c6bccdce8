// Steps on stacks of matrices, for the rules of linear algebra. The operands of
// each have one dtype and the same leading axes.

#ifndef REFERENCE_PRIMITIVES_MATRICES_H_
#define REFERENCE_PRIMITIVES_MATRICES_H_

#include "reference/core/array.h"

namespace tracespec::lax {

Array Times(const Array& a, const Array& b);
Array Transposed(const Array& a);
Array Adjoint(const Array& a);

// Zeros in place of the other elements.
Array LowerTriangle(const Array& a, bool with_diagonal);
Array UpperTriangle(const Array& a, bool with_diagonal);
Array OnlyDiagonal(const Array& a);

Array IdentityLike(const Array& a);
// For square matrices.
Array DiagonalOf(const Array& a);

// A stack of vectors as matrices of one row or one column, in `dtype`.
Array AsRow(const Array& v, DType dtype);
Array AsColumn(const Array& v, DType dtype);

// The rows, or the columns, from `start` up to `limit`.
Array Rows(const Array& a, int64_t start, int64_t limit);
Array Columns(const Array& a, int64_t start, int64_t limit);

// The matrix that puts the rows of another in the order `permutation`.
Array PermutationMatrix(const Array& permutation, DType dtype);

// a @ inverse(upper)
Array DividedByUpper(const Array& a, const Array& upper);

}  // namespace tracespec::lax

#endif  // REFERENCE_PRIMITIVES_MATRICES_H_
