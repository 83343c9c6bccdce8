#include "reference/compiler/window.h"

#include <cstdint>
#include <cstdlib>
#include <vector>

namespace tracespec {

std::optional<View> WindowAt(const View& array, const Array& indices) {
  if (indices.dtype() != DType::kInt32 && indices.dtype() != DType::kInt64)
    return std::nullopt;
  const Buffer& numbers = *indices.buffer();
  const int64_t depth = indices.shape().back();
  const auto coordinate = [&](int64_t point, int64_t axis) -> int64_t {
    const int64_t i = point * depth + axis;
    return numbers.type().dtype() == DType::kInt32 ? numbers.data<int32_t>()[i]
                                                   : numbers.data<int64_t>()[i];
  };
  std::vector<int64_t> positions(indices.size() / depth);
  for (int64_t point = 0; point < std::ssize(positions); ++point) {
    for (int64_t axis = 0; axis < depth; ++axis) {
      const int64_t along = coordinate(point, axis);
      if (along < 0 || along >= array.shape[axis]) return std::nullopt;
      positions[point] += along * array.strides[axis];
    }
  }

  // From the innermost axis of the grid outwards, each step must repeat what
  // lies inside it, and clear of it.
  View window = array;
  window.offset += positions[0];
  for (int64_t axis = 0; axis < depth; ++axis) {
    window.shape.erase(0);
    window.strides.erase(0);
  }
  int64_t inner = 1, reach = 0;
  for (int64_t axis = indices.ndim() - 1; axis-- > 0;) {
    const int64_t count = indices.shape()[axis],
                  stride = count > 1 ? positions[inner] - positions[0] : 0;
    if (count > 1 && std::abs(stride) <= reach) return std::nullopt;
    for (int64_t point = inner; point < inner * count; ++point) {
      if (positions[point] != positions[point - inner] + stride)
        return std::nullopt;
    }
    window.shape.insert(0, count);
    window.strides.insert(0, stride);
    inner *= count;
    reach += (count - 1) * std::abs(stride);
  }
  return window;
}

std::optional<std::vector<WindowParams>> BordersAround(const View& whole,
                                                       const View& window) {
  const size_t rank = whole.shape.size();
  if (window.shape.size() != rank) return std::nullopt;
  std::vector<WindowParams> borders;
  // What is left to cover, around the window.
  WindowParams rest = {whole.shape, Shape(rank, 0), Shape(rank, 1)};
  for (size_t axis = 0; axis < rank; ++axis) {
    const int64_t size = whole.shape[axis],
                  start = window.offset / whole.strides[axis] % size,
                  end = start + window.shape[axis];
    if (end > size ||
        (window.shape[axis] > 1 && window.strides[axis] != whole.strides[axis]))
      return std::nullopt;
    const auto narrow = [&](int64_t from, int64_t to) {
      rest.starts[axis] = from;
      rest.shape[axis] = to - from;
      return rest;
    };
    if (start > 0) borders.push_back(narrow(0, start));
    if (end < size) borders.push_back(narrow(end, size));
    narrow(start, end);
  }
  return borders;
}

}  // namespace tracespec
