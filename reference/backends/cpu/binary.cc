#include <cmath>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

// Integer division never traps: x / 0 has all bits set, and overflow wraps.
template <typename T>
T Divide(T x, T y) {
  if constexpr (std::is_integral_v<T>) {
    if (y == 0) return T(-1);
    if (std::is_signed_v<T> && y == T(-1)) return Multiply(x, y);
  }
  return x / y;
}

template <typename T>
T Remainder(T x, T y) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(Wrapping(x) - Wrapping(Multiply(Divide(x, y), y)));
  } else {
    return std::fmod(x, y);
  }
}

template <typename T>
T Power(T x, T y) {
  if constexpr (std::is_integral_v<T>) {
    return PowerBySquaring(x, y);
  } else {
    return y == T(0) ? T(1) : std::pow(x, y);
  }
}

template <typename T>
Array BinaryOf(Opcode opcode, const Array& lhs, const Array& rhs,
               const Type& result) {
  const T* xs = lhs.buffer()->data<T>();
  const T* ys = rhs.buffer()->data<T>();
  // A scalar is read again for each element.
  const int64_t x_step = lhs.ndim() != 0;
  const int64_t y_step = rhs.ndim() != 0;
  const auto map = [&](auto f) {
    return Generate(
        result, [&](int64_t i) { return f(xs[i * x_step], ys[i * y_step]); });
  };
  switch (opcode) {
    case Opcode::kAdd:
      return map([](T x, T y) { return Add(x, y); });
    case Opcode::kSub:
      return map(
          [](T x, T y) { return static_cast<T>(Wrapping(x) - Wrapping(y)); });
    case Opcode::kMul:
      return map([](T x, T y) { return Multiply(x, y); });
    case Opcode::kDiv:
      return map([](T x, T y) { return Divide(x, y); });
    case Opcode::kPow:
      return map([](T x, T y) { return Power(x, y); });
    case Opcode::kMax:
      return map([](T x, T y) { return Max(x, y); });
    case Opcode::kMin:
      return map([](T x, T y) { return Min(x, y); });
    case Opcode::kEq:
      return map([](T x, T y) { return x == y; });
    case Opcode::kNe:
      return map([](T x, T y) { return x != y; });
    case Opcode::kLt:
      return map([](T x, T y) { return IsLess(x, y); });
    case Opcode::kGt:
      return map([](T x, T y) { return IsLess(y, x); });
    case Opcode::kLe:
      return map([](T x, T y) { return IsLess(x, y) || x == y; });
    case Opcode::kGe:
      return map([](T x, T y) { return IsLess(y, x) || x == y; });
    default:
      break;
  }
  if constexpr (!ComplexElement<T>) {
    if (opcode == Opcode::kRem)
      return map([](T x, T y) { return Remainder(x, y); });
  }
  if constexpr (std::is_integral_v<T>) {
    if (opcode == Opcode::kAnd) return map([](T x, T y) { return x & y; });
    if (opcode == Opcode::kOr) return map([](T x, T y) { return x | y; });
    if (opcode == Opcode::kXor) return map([](T x, T y) { return x ^ y; });
  }
  if constexpr (std::is_floating_point_v<T>) {
    if (opcode == Opcode::kAtan2)
      return map([](T x, T y) { return std::atan2(x, y); });
    if (opcode == Opcode::kComplex)
      return map([](T x, T y) { return std::complex(x, y); });
  }
  FailNoKernel(opcode, lhs.dtype());
}

}  // namespace

Array Binary(Opcode opcode, const Array& x, const Array& y,
             const Type& result) {
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    return BinaryOf<T>(opcode, x, y, result);
  });
}

}  // namespace tracespec::cpu
