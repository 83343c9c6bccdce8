#include <cmath>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

template <typename T>
T Sign(T x) {
  if constexpr (ComplexElement<T>) {
    return x == T(0) ? x : x / std::abs(x);
  } else {
    return x > 0 ? T(1) : IsLess(x, T(0)) ? T(-1) : x;  // Keeps -0 and NaN.
  }
}

template <typename T>
T Negate(T x) {
  return static_cast<T>(-Wrapping(x));
}

template <typename T>
T IntegerPower(T x, int64_t exponent) {
  if (exponent >= 0) return PowerBySquaring(x, exponent);
  return T(1) / PowerBySquaring(x, -Wrapping(exponent));
}

template <typename T>
Array UnaryOf(const Operation& operation, const Array& operand,
              const Type& result) {
  const T* in = operand.buffer()->data<T>();
  const auto map = [&](auto f) {
    return Generate(result, [&](int64_t i) { return f(in[i]); });
  };
  switch (operation.opcode) {
    case Opcode::kNeg:
      return map([](T x) { return Negate(x); });
    case Opcode::kSign:
      return map([](T x) { return Sign(x); });
    case Opcode::kIntegerPow:
      return map([n = operation.get<PowerParams>().exponent](T x) {
        return IntegerPower(x, n);
      });
    default:
      break;
  }
  if constexpr (std::is_integral_v<T>) {
    if (operation.opcode == Opcode::kNot) return map([](T x) { return ~x; });
    if (operation.opcode == Opcode::kAbs)
      return map([](T x) { return IsLess(x, T(0)) ? Negate(x) : x; });
  } else {
    switch (operation.opcode) {
      case Opcode::kAbs:
        return map([](T x) { return std::abs(x); });
      case Opcode::kAtan:
        return map([](T x) { return std::atan(x); });
      case Opcode::kCos:
        return map([](T x) { return std::cos(x); });
      case Opcode::kCosh:
        return map([](T x) { return std::cosh(x); });
      case Opcode::kExp:
        return map([](T x) { return std::exp(x); });
      case Opcode::kLog:
        return map([](T x) { return std::log(x); });
      case Opcode::kLogistic:
        return map([](T x) { return T(1) / (T(1) + std::exp(-x)); });
      case Opcode::kRsqrt:
        return map([](T x) { return T(1) / std::sqrt(x); });
      case Opcode::kSin:
        return map([](T x) { return std::sin(x); });
      case Opcode::kSinh:
        return map([](T x) { return std::sinh(x); });
      case Opcode::kSqrt:
        return map([](T x) { return std::sqrt(x); });
      case Opcode::kTan:
        return map([](T x) { return std::tan(x); });
      case Opcode::kTanh:
        return map([](T x) { return std::tanh(x); });
      default:
        break;
    }
  }
  if constexpr (std::is_floating_point_v<T>) {
    switch (operation.opcode) {
      case Opcode::kCeil:
        return map([](T x) { return std::ceil(x); });
      case Opcode::kErf:
        return map([](T x) { return std::erf(x); });
      case Opcode::kExpm1:
        return map([](T x) { return std::expm1(x); });
      case Opcode::kFloor:
        return map([](T x) { return std::floor(x); });
      case Opcode::kIsFinite:
        return map([](T x) { return std::isfinite(x); });
      case Opcode::kLog1p:
        return map([](T x) { return std::log1p(x); });
      case Opcode::kRound:
        return map([](T x) { return std::nearbyint(x); });
      default:
        break;
    }
  }
  if constexpr (ComplexElement<T>) {
    switch (operation.opcode) {
      case Opcode::kConj:
        return map([](T x) { return std::conj(x); });
      case Opcode::kImag:
        return map([](T x) { return x.imag(); });
      case Opcode::kReal:
        return map([](T x) { return x.real(); });
      // Near zero, these forms avoid cancelling against 1.
      case Opcode::kExpm1:
        return map([](T x) {
          return std::abs(x) < 1
                     ? T(2) * std::exp(x / T(2)) * std::sinh(x / T(2))
                     : std::exp(x) - T(1);
        });
      case Opcode::kLog1p:
        return map([](T x) {
          return std::abs(x) < 0.5 ? T(2) * std::atanh(x / (x + T(2)))
                                   : std::log(x + T(1));
        });
      default:
        break;
    }
  }
  FailNoKernel(operation.opcode, operand.dtype());
}

}  // namespace

Array Unary(const Operation& operation, const Array& x, const Type& result) {
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    return UnaryOf<T>(operation, x, result);
  });
}

}  // namespace tracespec::cpu
