// jax.numpy.linalg.

#ifndef REFERENCE_LIBRARY_LINALG_H_
#define REFERENCE_LIBRARY_LINALG_H_

#include <optional>
#include <string_view>

#include "reference/numpy/reductions.h"
#include "reference/operations/params.h"

namespace tracespec::linalg {

// Over one axis, a vector norm of any order. Over two, a matrix norm of order
// 1, -1 or an infinity. With no order, the root of the sum of squares.
Array norm(const Array& x, std::optional<double> order = {},
           const AxisChoice& axis = {}, bool keepdims = false);

// `b` is one vector, or a stack of matrices. A singular matrix gives infinities
// and NaNs.
Array solve(const Array& a, const Array& b);
Array inv(const Array& a);

// These two are jax.scipy.linalg's. `b` may also be a stack of vectors.
enum class Transposition : uint8_t { kNone, kTranspose, kAdjoint };
Array solve_triangular(const Array& a, const Array& b, TriangleParams triangle,
                       Transposition transposition = Transposition::kNone);
Array cho_solve(const Array& factor, bool lower, const Array& b);

Array det(const Array& a);
struct SlogdetResult {
  Array sign, logabsdet;
};
SlogdetResult slogdet(const Array& a);

// A matrix that is not positive definite gives NaNs. Unless they symmetrize
// their input, these two read only one triangle of it.
Array cholesky(const Array& a, bool upper = false,
               bool symmetrize_input = true);
struct EighResult {
  Array eigenvalues, eigenvectors;
};
EighResult eigh(const Array& a, bool lower = true,
                bool symmetrize_input = true);

struct QrResult {
  Array q, r;
};
QrResult qr(const Array& a, bool full_matrices = false);
struct SvdResult {
  Array u, s, vh;
};
SvdResult svd(const Array& a, bool full_matrices = true);

// `a` in an inexact dtype. Throws unless it is a stack of square matrices.
Array SquareMatrices(std::string_view function, const Array& a);

}  // namespace tracespec::linalg

#endif  // REFERENCE_LIBRARY_LINALG_H_
