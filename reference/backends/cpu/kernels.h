// The CPU's kernels, one family a file. Operands are concrete and well typed,
// and results are never empty.

#ifndef REFERENCE_BACKENDS_CPU_KERNELS_H_
#define REFERENCE_BACKENDS_CPU_KERNELS_H_

#include <complex>
#include <cstdint>
#include <stdexcept>
#include <type_traits>

#include "reference/core/array.h"
#include "reference/core/element.h"
#include "reference/core/operation.h"

namespace tracespec::cpu {

// Moving data. These work on any dtype.
Array View(const Array& x, const Type& result);
Array Convert(const Array& x, const Type& result);
Array Convert(const Array& x, DType dtype);
Array Transpose(const Array& x, const Axes& permutation);
Array Broadcast(const Array& x, const Axes& axes, const Type& result);
Array Reverse(const Array& x, const Axes& axes);
Array Slice(const Array& x, const WindowParams& window, const Type& result);
Array Pad(const Array& x, const WindowParams& window, const Type& result);
Array Concatenate(ArraySpan parts, int64_t axis, const Type& result);
Array Iota(int64_t axis, const Type& result);
Array Select(ArraySpan operands, const Type& result);
Array Gather(const Array& x, const Array& indices, bool clamp,
             const Type& result);
Array Scatter(ArraySpan operands, const Type& result);

// Arithmetic. These work on the dtypes of WithArithmeticType.
Array Unary(const Operation& operation, const Array& x, const Type& result);
Array Binary(Opcode opcode, const Array& x, const Array& y, const Type& result);
Array Reduce(Opcode opcode, const Array& x, const Axes& axes,
             const Type& result);
Array ScatterAdd(ArraySpan operands, const Type& result);
Array Dot(const Array& x, const Array& y, const DotDimensions& dimensions,
          const Type& result);
Array Solve(const Array& a, const Array& b, const Type& result);

// Calls `f.operator()<T>()` with the C++ type of a 32-bit or wider dtype.
template <typename F>
Array WithArithmeticType(DType dtype, const F& f) {
  return WithElementType(dtype, [&]<typename T>() -> Array {
    if constexpr (sizeof(T) >= 4) {
      return f.template operator()<T>();
    } else {
      throw std::logic_error("a narrow dtype reached an arithmetic kernel");
    }
  });
}

// A result whose element i is `element(i)`.
template <typename F>
Array Generate(const Type& result, const F& element) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  auto* out = buffer->data<decltype(element(0))>();
  for (int64_t i = 0, size = result.size(); i < size; ++i) out[i] = element(i);
  return Array(std::move(buffer));
}

// Integers wrap around, which C++ promises only for unsigned ones.
template <typename T>
auto Wrapping(T x) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<std::make_unsigned_t<T>>(x);
  } else {
    return x;
  }
}
template <typename T>
T Add(T x, T y) {
  return static_cast<T>(Wrapping(x) + Wrapping(y));
}
template <typename T>
T Multiply(T x, T y) {
  return static_cast<T>(Wrapping(x) * Wrapping(y));
}

template <typename T>
T PowerBySquaring(T base, uint64_t exponent) {
  T power = exponent % 2 ? base : T(1);
  while (exponent /= 2) {
    base = Multiply(base, base);
    if (exponent % 2) power = Multiply(power, base);
  }
  return power;
}

template <typename T>
bool IsNan(T x) {
  return x != x;  // NOLINT(misc-redundant-expression)
}

// Complex numbers are ordered by their real part first.
template <typename T>
bool IsLess(T x, T y) {
  if constexpr (ComplexElement<T>) {
    return x.real() < y.real() || (x.real() == y.real() && x.imag() < y.imag());
  } else {
    return x < y;
  }
}

// NaN wins on either side.
template <typename T>
T Max(T x, T y) {
  return IsNan(x) || IsLess(y, x) ? x : y;
}
template <typename T>
T Min(T x, T y) {
  return IsNan(x) || IsLess(x, y) ? x : y;
}

[[noreturn]] void FailNoKernel(Opcode opcode, DType dtype);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_KERNELS_H_
