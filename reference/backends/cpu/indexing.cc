// Kernels that choose elements by the values of another array.

#include <algorithm>
#include <cstring>
#include <vector>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

constexpr int64_t kOutOfRange = -1;

// The blocks of an array that a gather reads or a scatter writes.
struct Blocks {
  Blocks(const Shape& shape, const Array& indices, bool clamp) {
    const int64_t depth = indices.shape().back();
    size = NumElements(Span<int64_t>(shape).subspan(depth));
    const Array wide = Convert(indices, DType::kInt64);
    const auto* index = wide.buffer()->data<int64_t>();
    for (int64_t next = 0; next < indices.size(); next += depth) {
      int64_t block = 0;
      for (int64_t axis = 0; axis < depth && block != kOutOfRange; ++axis) {
        int64_t position = index[next + axis];
        if (clamp)
          position = std::min(std::max<int64_t>(position, 0), shape[axis] - 1);
        block = position < 0 || position >= shape[axis]
                    ? kOutOfRange
                    : block * shape[axis] + position;
      }
      starts.push_back(block == kOutOfRange ? kOutOfRange : block * size);
    }
  }

  int64_t size;
  std::vector<int64_t> starts;
};

// Copies the operand, then calls `write(target, update, count)` for each block.
template <typename T, typename F>
Array ScatterWith(ArraySpan operands, const Type& result, const F& write) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  std::memcpy(buffer->data(), operands[0].buffer()->data(),
              buffer->num_bytes());
  const Blocks blocks(result.shape(), operands[1], /*clamp=*/false);
  const T* update = operands[2].buffer()->data<T>();
  for (const int64_t start : blocks.starts) {
    if (start != kOutOfRange)
      write(buffer->data<T>() + start, update, blocks.size);
    update += blocks.size;
  }
  return Array(std::move(buffer));
}

}  // namespace

Array Select(ArraySpan operands, const Type& result) {
  const Array choices = Convert(operands[0], DType::kInt32);
  const auto* choice = choices.buffer()->data<int32_t>();
  const int64_t choice_step = choices.ndim() != 0;
  const int32_t last = operands.size() - 2;
  return WithElementType(result.dtype(), [&]<typename T>() {
    SmallVector<std::pair<const T*, int64_t>, 2> cases;
    for (const Array& x : operands.subspan(1))
      cases.push_back({x.buffer()->data<T>(), x.ndim() != 0});
    return Generate(result, [&](int64_t i) {
      const auto [elements, step] =
          cases[std::clamp(choice[i * choice_step], 0, last)];
      return elements[i * step];
    });
  });
}

Array Gather(const Array& x, const Array& indices, bool clamp,
             const Type& result) {
  const Blocks blocks(x.shape(), indices, clamp);
  const size_t width = SizeOf(x.dtype());
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  std::byte* out = buffer->data();
  for (const int64_t start : blocks.starts) {
    if (start == kOutOfRange) {
      std::memset(out, 0, blocks.size * width);
    } else {
      std::memcpy(out, x.buffer()->data() + start * width, blocks.size * width);
    }
    out += blocks.size * width;
  }
  return Array(std::move(buffer));
}

Array Scatter(ArraySpan operands, const Type& result) {
  return WithElementType(result.dtype(), [&]<typename T>() {
    return ScatterWith<T>(operands, result,
                          [](T* target, const T* update, int64_t count) {
                            std::copy_n(update, count, target);
                          });
  });
}

Array ScatterAdd(ArraySpan operands, const Type& result) {
  return WithArithmeticType(result.dtype(), [&]<typename T>() {
    return ScatterWith<T>(operands, result,
                          [](T* target, const T* update, int64_t count) {
                            for (int64_t i = 0; i < count; ++i)
                              target[i] = Add(target[i], update[i]);
                          });
  });
}

}  // namespace tracespec::cpu
