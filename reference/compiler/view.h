// Where the elements of a value lie in memory. Changing a layout is then a
// matter of arithmetic on strides, and moves nothing.

#ifndef REFERENCE_COMPILER_VIEW_H_
#define REFERENCE_COMPILER_VIEW_H_

#include <cstdint>
#include <optional>

#include "reference/dtypes/shape.h"
#include "reference/operations/operation.h"

namespace tracespec {

using StorageId = uint32_t;

// The strides and the offset count elements.
struct View {
  // All of a storage, in row-major order.
  static View Of(StorageId storage, const Shape& shape);

  bool operator==(const View&) const = default;

  int64_t size() const { return NumElements(shape); }
  bool IsContiguous() const;
  // Whether it is contiguous in some order of its axes.
  bool IsDense() const;

  // As the operations of those names.
  View Broadcast(const Shape& to, const Axes& axes) const;
  View Transposed(const Axes& permutation) const;
  View Reversed(const Axes& axes) const;
  View Sliced(const WindowParams& window) const;
  // std::nullopt if the elements would have to move.
  std::optional<View> Reshaped(const Shape& to) const;

  // A scalar, or axes of size 1, stretched.
  View Stretched(const Shape& to) const;
  // Without the axes of size 1.
  View Squeezed() const;
  // With as few axes as visit the same elements in the same order.
  View Collapsed() const;

  StorageId storage = 0;
  Shape shape;
  Shape strides;
  int64_t offset = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_VIEW_H_
