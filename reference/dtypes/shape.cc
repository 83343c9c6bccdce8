#include "reference/dtypes/shape.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

int64_t NumElements(Span<int64_t> shape) {
  // So that neither a count of bytes nor the sum of two sizes can overflow.
  constexpr int64_t kMaxElements = int64_t{1} << 58;
  // A zero does not excuse the others, since strides and reductions leave it
  // out.
  int64_t count = 1;
  bool is_empty = false;
  for (const int64_t size : shape) {
    if (size < 0) {
      throw TypeError(
          Format("the shape {} has a negative size", FormatTuple(shape)));
    }
    is_empty |= size == 0;
    if (__builtin_mul_overflow(count, size + (size == 0), &count) ||
        count > kMaxElements) {
      throw MemoryError(Format("the shape {} has too many elements to count",
                               FormatTuple(shape)));
    }
  }
  return is_empty ? 0 : count;
}

Axes AxisRange(int64_t begin, int64_t end) {
  Axes axes;
  for (int64_t axis = begin; axis < end; ++axis) axes.push_back(axis);
  return axes;
}

Axes OtherAxes(int64_t rank, const Axes& axes) {
  Axes others;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (!axes.contains(axis)) others.push_back(axis);
  }
  return others;
}

Shape Pick(const Shape& items, const Axes& axes) {
  Shape picked;
  for (const int64_t axis : axes) picked.push_back(items[axis]);
  return picked;
}

Shape Concat(Span<int64_t> first, Span<int64_t> second) {
  Shape both(first);
  both.append(second);
  return both;
}

Axes InversePermutation(const Axes& permutation) {
  Axes inverse(permutation.size());
  for (size_t i = 0; i < permutation.size(); ++i) inverse[permutation[i]] = i;
  return inverse;
}

Axes AfterInserting(int64_t position, Axes axes) {
  for (int64_t& axis : axes) axis += axis >= position;
  return axes;
}

int64_t NormalizeAxis(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank) {
    Reject(Rule::kArrayAxisOutOfRange,
           Format("axis {} was asked for, but the array has {}", axis,
                  CountOf(rank, "axis", "axes")));
  }
  return axis < 0 ? axis + rank : axis;
}

Axes NormalizeAxes(const Axes& axes, int64_t rank) {
  Axes normal;
  for (const int64_t given : axes) {
    const int64_t axis = NormalizeAxis(given, rank);
    if (normal.contains(axis)) {
      throw ValueError(
          Format("axis {} is repeated in {}", axis, FormatTuple(axes)));
    }
    normal.push_back(axis);
  }
  return normal;
}

}  // namespace tracespec
