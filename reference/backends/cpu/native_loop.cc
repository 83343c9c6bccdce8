#include "reference/backends/cpu/native_loop.h"

#include <bit>
#include <cstring>

#include "reference/backends/cpu/frame.h"
#include "reference/backends/cpu/scalar_functions.h"
#include "reference/backends/cpu/simd.h"
#include "reference/backends/machine_code/loop_code.h"

namespace tracespec::cpu {
namespace {

template <typename T>
MapKernel UnaryKernelOfOne(Opcode opcode) {
  return WithUnaryFunction<T>(opcode, []<typename F>(F) -> MapKernel {
    return [](void* result, const void* x, const void*, const void*, int64_t,
              int64_t) {
      const auto y = F()(*static_cast<const T*>(x));
      std::memcpy(result, &y, sizeof(y));
    };
  });
}

// A vector's sine takes several times as long as one number's.
MapKernel KernelOfOne(const ScalarStep& step) {
  if (InfoOf(step.opcode).family == Family::kUnary) {
    if (step.operand_dtype == DType::kFloat32)
      return UnaryKernelOfOne<float>(step.opcode);
    if (step.operand_dtype == DType::kFloat64)
      return UnaryKernelOfOne<double>(step.opcode);
  }
  return FindMapKernel(step.opcode, step.operand_dtype, step.dtype);
}

uint64_t AddressOf(const Array& x) {
  return std::bit_cast<uintptr_t>(x.buffer()->data());
}

// `x` in memory that the loop may write.
Array Unshared(Array x, const Type& type) {
  if (IsWritable(x)) return x;
  Rc<Buffer> copy = MakeRc<Buffer>(type);
  std::memcpy(copy->data(), x.buffer()->data(), copy->num_bytes());
  return Array(std::move(copy));
}

}  // namespace

std::optional<NativeLoop> NativeLoop::Compile(const Schedule& body,
                                              const Schedule* condition,
                                              const ScanLayout& layout) {
  std::optional<ScalarLoop> loop =
      UnrollLoop(body, condition, layout.num_constants, layout.num_carry);
  if (!loop) return std::nullopt;
  auto code = machine_code::Assemble(*loop, KernelOfOne);
  if (!code) return std::nullopt;
  loop->before = loop->test = loop->body = loop->after = {};
  return NativeLoop(*std::move(loop), std::move(code));
}

Arrays NativeLoop::Run(const ScanLayout& layout, Arrays& operands,
                       const Types& types) const {
  const auto [length, reverse, num_constants, num_carry] = layout;
  SmallVector<uint64_t, 64> cells(loop_.cells);
  for (size_t i = 0; i < num_constants; ++i)
    cells[loop_.addresses[i]] = AddressOf(operands[i]);
  Arrays results;
  for (size_t i = 0; i < num_carry; ++i) {
    Array carry = std::move(operands[num_constants + i]);
    results.push_back(loop_.writes_carry[i]
                          ? Unshared(std::move(carry), types[i])
                          : std::move(carry));
    cells[loop_.addresses[num_constants + i]] = AddressOf(results.back());
  }

  const ScalarLoop::Rows* rows = loop_.rows.data();
  const auto point_at = [&](const Array& stack) {
    const uint64_t bytes = BytesOf(stack.type()) / length;
    cells[rows->address] = AddressOf(stack) + reverse * (length - 1) * bytes;
    cells[rows++->stride] = reverse ? -bytes : bytes;
  };
  for (size_t i = num_constants + num_carry; i < operands.size(); ++i)
    point_at(operands[i]);
  for (size_t i = num_carry; i < types.size(); ++i)
    point_at(results.emplace_back(MakeRc<Buffer>(types[i])));
  if (loop_.length) cells[*loop_.length] = length;

  code_(cells.data());
  for (size_t i = 0; i < num_carry; ++i)
    results[i] = Retyped(results[i], types[i]);
  return results;
}

}  // namespace tracespec::cpu
