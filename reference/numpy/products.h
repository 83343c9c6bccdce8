// Sums of products.

#ifndef REFERENCE_NUMPY_PRODUCTS_H_
#define REFERENCE_NUMPY_PRODUCTS_H_

#include <optional>
#include <string_view>

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec {

// `preferred` is the dtype in which to multiply and to return the result.
Array dot(const Array& x, const Array& y, std::optional<DType> preferred = {});
Array matmul(const Array& x, const Array& y,
             std::optional<DType> preferred = {});
// lax::dot_general, with promotion.
Array dot_general(const Array& x, const Array& y,
                  const DotDimensions& dimensions,
                  std::optional<DType> preferred = {});
// Flattens both, and conjugates the first.
Array vdot(const Array& x, const Array& y);
// Sums over `x_axes` of x together with `y_axes` of y.
Array tensordot(const Array& x, const Array& y, const Axes& x_axes,
                const Axes& y_axes, std::optional<DType> preferred = {});
// Over the last `count` axes of x and the first of y.
Array tensordot(const Array& x, const Array& y, int64_t count = 2,
                std::optional<DType> preferred = {});
Array outer(const Array& x, const Array& y);
Array einsum(std::string_view subscripts, ArraySpan operands,
             std::optional<DType> preferred = {});

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_PRODUCTS_H_
