// Shapes and lists of axes.

#ifndef REFERENCE_DTYPES_SHAPE_H_
#define REFERENCE_DTYPES_SHAPE_H_

#include <cstdint>

#include "reference/base/small_vector.h"

namespace tracespec {

using Shape = SmallVector<int64_t, 4>;
using Axes = SmallVector<int64_t, 4>;

// Throws if a size is negative or the product overflows.
int64_t NumElements(Span<int64_t> shape);

// begin, begin + 1, ..., end - 1.
Axes AxisRange(int64_t begin, int64_t end);
// The axes below `rank` that are not in `axes`, in order.
Axes OtherAxes(int64_t rank, const Axes& axes);
// items[axes[0]], items[axes[1]], ...
Shape Pick(const Shape& items, const Axes& axes);
Shape Concat(Span<int64_t> first, Span<int64_t> second);
Axes InversePermutation(const Axes& permutation);
// What `axes` become once a new axis is inserted at `position`.
Axes AfterInserting(int64_t position, Axes axes);

// Counts a negative axis from the end. Throws if the axis does not exist.
int64_t NormalizeAxis(int64_t axis, int64_t rank);
// Also throws if an axis is repeated.
Axes NormalizeAxes(const Axes& axes, int64_t rank);

}  // namespace tracespec

#endif  // REFERENCE_DTYPES_SHAPE_H_
