// jax.lax: one primitive each, with no promotion and no change of rank.

#ifndef REFERENCE_PRIMITIVES_LAX_H_
#define REFERENCE_PRIMITIVES_LAX_H_

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec::lax {

// unary.cc
Array abs(const Array& x);
Array atan(const Array& x);
Array bitwise_not(const Array& x);
Array ceil(const Array& x);
Array clz(const Array& x);  // The count of leading zero bits.
Array conj(const Array& x);
Array cos(const Array& x);
Array cosh(const Array& x);
Array erf(const Array& x);
Array erf_inv(const Array& x);
Array exp(const Array& x);
Array expm1(const Array& x);
Array floor(const Array& x);
Array imag(const Array& x);
Array integer_pow(const Array& x, int64_t exponent);
Array is_finite(const Array& x);
Array log(const Array& x);
Array log1p(const Array& x);
Array logistic(const Array& x);
Array neg(const Array& x);
Array population_count(const Array& x);
Array real(const Array& x);
Array round(const Array& x);  // Ties go to the even neighbour.
Array rsqrt(const Array& x);
Array sign(const Array& x);
Array sin(const Array& x);
Array sinh(const Array& x);
Array sqrt(const Array& x);
Array square(const Array& x);
Array stop_gradient(const Array& x);
// The same, but `x` may be a tangent: its transpose is zero too.
Array hold_constant(const Array& x);
Array tan(const Array& x);
Array tanh(const Array& x);

// binary.cc. A scalar, or an axis of size 1, is stretched to fit.
Array add(const Array& x, const Array& y);
// A sum of tangents. It has a name of its own so that Quax can tell it apart.
Array add_any(const Array& x, const Array& y);
Array atan2(const Array& x, const Array& y);
Array bitwise_and(const Array& x, const Array& y);
Array bitwise_or(const Array& x, const Array& y);
Array bitwise_xor(const Array& x, const Array& y);
Array complex(const Array& x, const Array& y);
Array div(const Array& x, const Array& y);
Array eq(const Array& x, const Array& y);
Array ge(const Array& x, const Array& y);
Array gt(const Array& x, const Array& y);
Array le(const Array& x, const Array& y);
Array lt(const Array& x, const Array& y);
Array max(const Array& x, const Array& y);
Array min(const Array& x, const Array& y);
Array mul(const Array& x, const Array& y);
Array ne(const Array& x, const Array& y);
Array pow(const Array& x, const Array& y);
Array rem(const Array& x, const Array& y);
Array shift_left(const Array& x, const Array& y);
Array shift_right_arithmetic(const Array& x, const Array& y);
Array shift_right_logical(const Array& x, const Array& y);
Array sub(const Array& x, const Array& y);
// Enciphers `counter`. Both operands and the result have the dtype of keys.
Array threefry2x32(const Array& key, const Array& counter);

// convert.cc
Array convert_element_type(const Array& x, DType dtype, bool weak = false);

// The same bits. A narrower dtype adds a last axis, and a wider one takes it.
Array bitcast_convert_type(const Array& x, DType dtype);
// The same array, but traced wherever operations are. A tracer is returned as
// it is.
Array copy(const Array& x);

// select.cc. `which` is boolean, or an integer that counts the cases.
Array select_n(const Array& which, ArraySpan cases);
Array select(const Array& condition, const Array& on_true,
             const Array& on_false);

// layout.cc
// Axis i of `x` becomes axis axes[i] of the result.
Array broadcast_in_dim(const Array& x, const Shape& shape, const Axes& axes);
Array broadcasted_iota(DType dtype, const Shape& shape, int64_t axis);
Array reshape(const Array& x, const Shape& shape);
Array rev(const Array& x, const Axes& axes);
Array squeeze(const Array& x, const Axes& axes);  // They have size 1.
Array transpose(const Array& x, const Axes& permutation);

// window.cc
Array concatenate(ArraySpan parts, int64_t axis);
// Puts `x` in a window of an array of zeros.
Array pad(const Array& x, const WindowParams& window);
Array slice(const Array& x, const WindowParams& window);
Array slice_in_dim(const Array& x, int64_t start, int64_t limit, int64_t axis);
// The same, but as with JAX's split, a weak cotangent stays weak.
Array PieceOfSplit(const Array& x, int64_t start, int64_t limit, int64_t axis);

// indexing.cc. The last axis of `indices` holds positions along the first axes
// of `x`, and so picks blocks made of its other axes.
Array gather(const Array& x, const Array& indices, bool clamp);
// A block that is out of range is dropped. Of two with one index the later
// wins.
Array scatter(const Array& x, const Array& indices, const Array& updates);
Array scatter_add(const Array& x, const Array& indices, const Array& updates);
Array scatter_max(const Array& x, const Array& indices, const Array& updates);
Array scatter_min(const Array& x, const Array& indices, const Array& updates);
// It has a derivative in `updates` only if the indices are promised to differ.
Array scatter_mul(const Array& x, const Array& indices, const Array& updates,
                  bool unique_indices = false);

// reduction.cc
Array argmax(const Array& x, int64_t axis);
Array argmin(const Array& x, int64_t axis);
Array reduce_max(const Array& x, const Axes& axes);
Array reduce_min(const Array& x, const Axes& axes);
Array reduce_prod(const Array& x, const Axes& axes);
Array reduce_sum(const Array& x, const Axes& axes);

// cumulative.cc
Array cumprod(const Array& x, int64_t axis, bool reverse = false);
Array cumsum(const Array& x, int64_t axis, bool reverse = false);

// sorting.cc
// Each operand in the order of the first `num_keys`. NaN comes last, and -0
// ties with 0.
Arrays sort(ArraySpan operands, int64_t axis = -1, bool is_stable = true,
            int64_t num_keys = 1);
// The k largest, and where they were. Here -0 is less than 0, and a NaN is
// beyond the infinity of its sign.
Arrays top_k(const Array& x, int64_t k, int64_t axis = -1,
             bool is_stable = true);

// linear_algebra.cc
Array dot_general(const Array& x, const Array& y,
                  const DotDimensions& dimensions);
// The x with a @ x == b, for stacks of matrices.
Array solve(const Array& a, const Array& b);
// The same, reading only one triangle of `a`.
Array triangular_solve(const Array& a, const Array& b, TriangleParams triangle);

// factorizations.cc, for stacks of matrices. One that fails gives NaNs.
// The lower triangular l with l @ adjoint(l) == a. It reads that triangle of a.
Array cholesky(const Array& a);
// The eigenvectors as columns, and the eigenvalues in rising order. It reads
// the lower triangle.
Arrays eigh(const Array& a);
// For a square matrix: both triangles in one, the row that each row was swapped
// with, and the order of the rows after all swaps.
Arrays lu(const Array& a);
Arrays qr(const Array& a, bool full_matrices);
// s, u and adjoint(v).
Arrays svd(const Array& a, bool full_matrices);

}  // namespace tracespec::lax

#endif  // REFERENCE_PRIMITIVES_LAX_H_
