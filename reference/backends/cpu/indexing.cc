// Kernels that choose elements by the values of another array.

#include <algorithm>
#include <cstring>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

constexpr int64_t kOutOfRange = -1;

// Calls `visit(start, size)` for each block, in elements.
template <typename Visit>
void ForEachBlock(const Blocks& blocks, bool clamp, const Visit& visit) {
  const Shape& shape = blocks.array_shape;
  const int64_t depth = blocks.indices_shape.back(),
                size = NumElements(Span<int64_t>(shape).subspan(depth)),
                count = NumElements(blocks.indices_shape);
  const auto index = [&](int64_t i) -> int64_t {
    if (blocks.indices_dtype == DType::kInt32)
      return reinterpret_cast<const int32_t*>(blocks.indices)[i];
    return Scalar::Load(blocks.indices_dtype,
                        blocks.indices + i * SizeOf(blocks.indices_dtype))
        .ToInt();
  };
  for (int64_t next = 0; next < count; next += depth) {
    int64_t block = 0;
    for (int64_t axis = 0; axis < depth && block != kOutOfRange; ++axis) {
      int64_t position = index(next + axis);
      if (clamp)
        position = std::min(std::max<int64_t>(position, 0), shape[axis] - 1);
      block = position < 0 || position >= shape[axis]
                  ? kOutOfRange
                  : block * shape[axis] + position;
    }
    visit(block == kOutOfRange ? kOutOfRange : block * size, size);
  }
}

Blocks BlocksOf(const Array& x, const Array& indices) {
  return {x.shape(), indices.shape(), indices.dtype(),
          indices.buffer()->data()};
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

void GatherBlocks(const Operation& gather, const Blocks& blocks, DType dtype,
                  const std::byte* array, std::byte* result) {
  const size_t width = SizeOf(dtype);
  ForEachBlock(blocks, gather.get<GatherParams>().clamp,
               [&](int64_t start, int64_t size) {
                 if (start == kOutOfRange) {
                   std::memset(result, 0, size * width);
                 } else {
                   std::memcpy(result, array + start * width, size * width);
                 }
                 result += size * width;
               });
}

void ScatterBlocks(const Operation& scatter, const Blocks& blocks, DType dtype,
                   const std::byte* updates, std::byte* array) {
  WithElementType(dtype, [&]<typename T>() {
    const auto* update = reinterpret_cast<const T*>(updates);
    ForEachBlock(blocks, /*clamp=*/false, [&](int64_t start, int64_t size) {
      const T* own = std::exchange(update, update + size);
      if (start == kOutOfRange) return;
      T* target = reinterpret_cast<T*>(array) + start;
      if (scatter.opcode == Opcode::kScatter) {
        *target = *own;  // Most blocks have no more, and are not worth a call.
        std::copy_n(own + 1, size - 1, target + 1);
      } else if constexpr (sizeof(T) >= 4) {
        for (int64_t i = 0; i < size; ++i) target[i] = Add(target[i], own[i]);
      }
    });
  });
}

Array Gather(const Operation& gather, const Array& x, const Array& indices,
             const Type& result) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  GatherBlocks(gather, BlocksOf(x, indices), x.dtype(), x.buffer()->data(),
               buffer->data());
  return Array(std::move(buffer));
}

Array Scatter(const Operation& scatter, ArraySpan operands,
              const Type& result) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  std::memcpy(buffer->data(), operands[0].buffer()->data(),
              buffer->num_bytes());
  ScatterBlocks(scatter, BlocksOf(operands[0], operands[1]), result.dtype(),
                operands[2].buffer()->data(), buffer->data());
  return Array(std::move(buffer));
}

}  // namespace tracespec::cpu
