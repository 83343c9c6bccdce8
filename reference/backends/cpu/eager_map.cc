#include "reference/backends/cpu/eager_map.h"

#include <algorithm>
#include <array>

#include "reference/backends/cpu/simd.h"

namespace tracespec::cpu {
namespace {

template <typename T>
MapKernel KernelFor(Opcode opcode, DType dtype) {
  using enum Opcode;
  static const auto kKernels = [dtype] {
    std::array<MapKernel, kNumOpcodes> kernels{};
    for (const Opcode each :
         {kAdd, kSub, kMul, kDiv, kMax, kMin, kNeg, kExp, kExpm1, kLog, kLog1p,
          kLogistic, kSin, kCos, kTanh, kSqrt, kRsqrt})
      kernels[static_cast<size_t>(each)] = FindMapKernel(each, dtype, dtype);
    return kernels;
  }();
  return kKernels[static_cast<size_t>(opcode)];
}

template <typename T>
Array Map(Opcode opcode, const Array& x, const Array& y, const Type& result) {
  const MapKernel kernel = KernelFor<T>(opcode, result.dtype());
  const int64_t size = result.size();
  const bool x_fits = x.size() == size, y_fits = y.size() == size;
  const bool is_plain =
      (x_fits && (y_fits || y.size() == 1)) || (y_fits && x.size() == 1);
  if (!kernel || !is_plain) return {};
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  const T *xs = x.buffer()->data<T>(), *ys = y.buffer()->data<T>();
  std::array<T, kBlockSize> repeated;
  if (!x_fits || !y_fits)
    std::fill_n(repeated.data(), std::min(size, kBlockSize),
                x_fits ? *ys : *xs);
  for (int64_t i = 0; i < size; i += kBlockSize) {
    kernel(buffer->data<T>() + i, x_fits ? xs + i : repeated.data(),
           y_fits ? ys + i : repeated.data(), nullptr,
           std::min(size - i, kBlockSize), 0);
  }
  return Array(std::move(buffer));
}

}  // namespace

Array TryEagerMap(Opcode opcode, ArraySpan operands, const Type& result) {
  if (!IsElementwise(opcode) || operands[0].dtype() != result.dtype())
    return {};
  if (result.dtype() == DType::kFloat32)
    return Map<float>(opcode, operands[0], operands.back(), result);
  if (result.dtype() == DType::kFloat64)
    return Map<double>(opcode, operands[0], operands.back(), result);
  return {};
}

}  // namespace tracespec::cpu
