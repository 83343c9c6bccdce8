// Putting elements in order. NaN comes last, and ties keep their order.

#ifndef REFERENCE_NUMPY_SORTING_H_
#define REFERENCE_NUMPY_SORTING_H_

#include <optional>

#include "reference/core/array.h"

namespace tracespec {

// With no axis, the array is flattened first.
Array sort(const Array& x, std::optional<int64_t> axis = -1,
           bool descending = false);
// The positions that would sort it.
Array argsort(const Array& x, std::optional<int64_t> axis = -1,
              bool descending = false, std::optional<DType> dtype = {});

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_SORTING_H_
