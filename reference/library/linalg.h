// jax.numpy.linalg.

#ifndef REFERENCE_LIBRARY_LINALG_H_
#define REFERENCE_LIBRARY_LINALG_H_

#include <optional>

#include "reference/numpy/reductions.h"

namespace tracespec::linalg {

// Over one axis, a vector norm of any order. Over two, a matrix norm of order
// 1, -1 or an infinity. With no order, the root of the sum of squares.
Array norm(const Array& x, std::optional<double> order = {},
           const AxisChoice& axis = {}, bool keepdims = false);

// `b` is one vector, or a stack of matrices. A singular matrix gives infinities
// and NaNs.
Array solve(const Array& a, const Array& b);
Array inv(const Array& a);

}  // namespace tracespec::linalg

#endif  // REFERENCE_LIBRARY_LINALG_H_
