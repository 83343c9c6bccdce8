// For the kernels that work along some axes.

#ifndef REFERENCE_BACKENDS_CPU_COLUMNS_H_
#define REFERENCE_BACKENDS_CPU_COLUMNS_H_

#include <algorithm>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {

// An array seen as [outer, length, inner], where `length` is reduced.
struct Columns {
  Columns(const Array& x, Axes axes) : array(x) {
    std::ranges::sort(axes);
    length = NumElements(Pick(x.shape(), axes));
    const Axes kept = OtherAxes(x.ndim(), axes);
    const bool adjacent =
        !axes.empty() && axes.back() - axes[0] + 1 == std::ssize(axes);
    if (!adjacent) array = Transpose(x, Concat(kept, axes));
    for (const int64_t axis : kept)
      (adjacent && axis > axes[0] ? inner : outer) *= x.shape()[axis];
  }

  // The position of element k of the column that gives result i.
  int64_t At(int64_t i, int64_t k) const {
    return (i / inner * length + k) * inner + i % inner;
  }

  Array array;
  int64_t outer = 1;
  int64_t length;
  int64_t inner = 1;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_COLUMNS_H_
