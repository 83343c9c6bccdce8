// Kernels that choose elements by the values of another array.

#include <algorithm>
#include <cstring>
#include <limits>

#include "reference/backends/cpu/kernels.h"
#include "reference/compiler/view.h"

namespace tracespec::cpu {
namespace {

constexpr int64_t kOutOfRange = std::numeric_limits<int64_t>::min();

// Calls `visit(start)` for each element of a box with those strides.
template <typename Visit>
void ForEachPlace(Span<int64_t> box, const int64_t* strides, int64_t start,
                  const Visit& visit) {
  if (box.empty()) return visit(start);
  for (int64_t i = 0; i < box[0]; ++i)
    ForEachPlace(box.subspan(1), strides + 1, start + i * *strides, visit);
}

// Calls `visit(start, size)` for each dense run of each block, in elements.
template <typename Visit>
void ForEachRun(const Blocks& blocks, bool clamp, const Visit& visit) {
  const Span<int64_t> shape = blocks.array_shape,
                      strides = blocks.array_strides;
  const int64_t depth = blocks.indices_shape.back(),
                count = NumElements(blocks.indices_shape),
                block_size = NumElements(shape.subspan(depth));
  Span<int64_t> runs = shape.subspan(depth);
  int64_t run_size = 1;
  while (!runs.empty() &&
         (runs.back() == 1 || strides[depth + runs.size() - 1] == run_size)) {
    run_size *= runs.back();
    runs = runs.first(runs.size() - 1);
  }

  const auto index = [&](int64_t i) -> int64_t {
    if (blocks.indices_dtype == DType::kInt32)
      return reinterpret_cast<const int32_t*>(blocks.indices)[i];
    return Scalar::Load(blocks.indices_dtype,
                        blocks.indices + i * SizeOf(blocks.indices_dtype))
        .ToInt();
  };
  for (int64_t next = 0; next < count; next += depth) {
    int64_t start = 0;
    for (int64_t axis = 0; axis < depth && start != kOutOfRange; ++axis) {
      int64_t position = index(next + axis);
      if (clamp)
        position = std::min(std::max<int64_t>(position, 0), shape[axis] - 1);
      start = position < 0 || position >= shape[axis]
                  ? kOutOfRange
                  : start + position * strides[axis];
    }
    if (runs.empty() || start == kOutOfRange) {
      visit(start, block_size);
    } else {
      ForEachPlace(runs, &strides[depth], start,
                   [&](int64_t place) { visit(place, run_size); });
    }
  }
}

Blocks BlocksOf(const View& array, const Array& indices) {
  return {array.shape, array.strides, indices.shape(), indices.dtype(),
          indices.buffer()->data()};
}

// As in JAX, a 16-bit total is rounded after each update.
template <typename T>
T Updated(Opcode scatter, T total, T update) {
  if constexpr (HalfElement<T>) {
    return T::From(Updated(scatter, total.ToFloat(), update.ToFloat()));
  } else {
    if (scatter == Opcode::kScatterMax) return Max(total, update);
    if (scatter == Opcode::kScatterMin) return Min(total, update);
    if constexpr (std::is_same_v<T, bool>) {
      FailNoKernel(scatter);
    } else {
      return scatter == Opcode::kScatterMul ? Multiply(total, update)
                                            : Add(total, update);
    }
  }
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
  const auto width = static_cast<int64_t>(SizeOf(dtype));
  ForEachRun(blocks, gather.get<GatherParams>().clamp,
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
    ForEachRun(blocks, /*clamp=*/false, [&](int64_t start, int64_t size) {
      const T* own = std::exchange(update, update + size);
      if (start == kOutOfRange) return;
      T* target = reinterpret_cast<T*>(array) + start;
      if (scatter.opcode == Opcode::kScatter) {
        *target = *own;  // Most runs have no more, and are not worth a call.
        std::copy_n(own + 1, size - 1, target + 1);
      } else if (scatter.opcode == Opcode::kScatterAdd) {
        // The common one, in a loop with no choice in it.
        for (int64_t i = 0; i < size; ++i)
          target[i] = Updated(Opcode::kScatterAdd, target[i], own[i]);
      } else {
        for (int64_t i = 0; i < size; ++i)
          target[i] = Updated(scatter.opcode, target[i], own[i]);
      }
    });
  });
}

Array Gather(const Operation& gather, const Array& x, const Array& indices,
             const Type& result) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  GatherBlocks(gather, BlocksOf(View::Of(0, x.shape()), indices), x.dtype(),
               x.buffer()->data(), buffer->data());
  return Array(std::move(buffer));
}

Array Scatter(const Operation& scatter, ArraySpan operands,
              const Type& result) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  std::memcpy(buffer->data(), operands[0].buffer()->data(),
              buffer->num_bytes());
  ScatterInto(*buffer, AxisRange(0, result.ndim()), scatter, operands[1],
              operands[2]);
  return Array(std::move(buffer));
}

void ScatterInto(Buffer& target, const Axes& order, const Operation& scatter,
                 const Array& indices, const Array& updates) {
  const View array = View::Of(0, target.type().shape()).Transposed(order);
  ScatterBlocks(scatter, BlocksOf(array, indices), updates.dtype(),
                updates.buffer()->data(), target.data());
}

}  // namespace tracespec::cpu
