// What each elementwise operation does to one element.

#ifndef REFERENCE_BACKENDS_CPU_SCALAR_FUNCTIONS_H_
#define REFERENCE_BACKENDS_CPU_SCALAR_FUNCTIONS_H_

#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <type_traits>

#include "reference/dtypes/element.h"
#include "reference/operations/operation.h"

namespace tracespec::cpu {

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

template <typename T>
using BitsOf = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

// NaN wins on either side, and -0 is less than 0. Equal floats can differ only
// in that sign, so combining their bits chooses it.
template <typename T>
T Max(T x, T y) {
  if constexpr (std::is_floating_point_v<T>) {
    const T tie = std::bit_cast<T>(std::bit_cast<BitsOf<T>>(x) &
                                   std::bit_cast<BitsOf<T>>(y));
    y = x == y ? tie : y;
  }
  return IsNan(x) || IsLess(y, x) ? x : y;
}

template <typename T>
T Min(T x, T y) {
  if constexpr (std::is_floating_point_v<T>) {
    const T tie = std::bit_cast<T>(std::bit_cast<BitsOf<T>>(x) |
                                   std::bit_cast<BitsOf<T>>(y));
    y = x == y ? tie : y;
  }
  return IsNan(x) || IsLess(x, y) ? x : y;
}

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

// Near zero, the complex forms of these two avoid cancelling against 1.
template <typename T>
T Expm1(T x) {
  if constexpr (ComplexElement<T>) {
    return std::abs(x) < 1 ? T(2) * std::exp(x / T(2)) * std::sinh(x / T(2))
                           : std::exp(x) - T(1);
  } else {
    return std::expm1(x);
  }
}

template <typename T>
T Log1p(T x) {
  if constexpr (ComplexElement<T>) {
    return std::abs(x) < 0.5 ? T(2) * std::atanh(x / (x + T(2)))
                             : std::log(x + T(1));
  } else {
    return std::log1p(x);
  }
}

// Halley's method, from Winitzki's closed form. Near 1 it solves for erfc,
// which has digits left there.
inline double ErfInv(double x) {
  const double size = std::abs(x);
  if (!(size < 1)) return size == 1 ? x * INFINITY : NAN;
  constexpr double kShape = 0.147;
  const double log_gap = std::log1p(-size) + std::log1p(size),
               middle = 2 * std::numbers::inv_pi / kShape + log_gap / 2;
  double y =
      size < 0.01
          ? size
          : std::sqrt(std::sqrt(middle * middle - log_gap / kShape) - middle);
  for (int round = 0; round < 3; ++round) {
    const double miss =
        size < 0.5 ? std::erf(y) - size : (1 - size) - std::erfc(y);
    y -= miss / (2 * std::numbers::inv_sqrtpi * std::exp(-y * y) + y * miss);
  }
  return std::copysign(y, x);
}

// Sums of float32 run in float64, so that their error does not grow with
// length.
template <typename T>
using Total = std::conditional_t<std::is_same_v<T, float>, double, T>;

[[noreturn]] void FailNoKernel(Opcode opcode);

// These call `map` with the operation as a function on elements of type T. Each
// is a lambda that captures nothing.
template <typename T, typename Map>
auto WithUnaryFunction(Opcode opcode, const Map& map) {
  constexpr bool kIsInexact = !std::is_integral_v<T>,
                 kIsReal = std::is_floating_point_v<T>;
  using enum UnaryOpcode;
  switch (static_cast<UnaryOpcode>(opcode)) {
    case kAbs:
      if constexpr (kIsInexact) {
        return map([](T x) { return std::abs(x); });
      } else {
        return map([](T x) { return IsLess(x, T(0)) ? Negate(x) : x; });
      }
    case kAtan:
      if constexpr (kIsInexact) return map([](T x) { return std::atan(x); });
      break;
    case kCeil:
      if constexpr (kIsReal) return map([](T x) { return std::ceil(x); });
      break;
    case kConj:
      if constexpr (ComplexElement<T>)
        return map([](T x) { return std::conj(x); });
      break;
    case kCos:
      if constexpr (kIsInexact) return map([](T x) { return std::cos(x); });
      break;
    case kCosh:
      if constexpr (kIsInexact) return map([](T x) { return std::cosh(x); });
      break;
    case kErf:
      if constexpr (kIsReal) return map([](T x) { return std::erf(x); });
      break;
    case kErfInv:
      if constexpr (kIsReal)
        return map([](T x) { return static_cast<T>(ErfInv(x)); });
      break;
    case kExp:
      if constexpr (kIsInexact) return map([](T x) { return std::exp(x); });
      break;
    case kExpm1:
      if constexpr (kIsInexact) return map([](T x) { return Expm1(x); });
      break;
    case kFloor:
      if constexpr (kIsReal) return map([](T x) { return std::floor(x); });
      break;
    case kImag:
      if constexpr (ComplexElement<T>) return map([](T x) { return x.imag(); });
      break;
    case kIsFinite:
      if constexpr (kIsReal) return map([](T x) { return std::isfinite(x); });
      break;
    case kLog:
      if constexpr (kIsInexact) return map([](T x) { return std::log(x); });
      break;
    case kLog1p:
      if constexpr (kIsInexact) return map([](T x) { return Log1p(x); });
      break;
    case kLogistic:
      if constexpr (kIsInexact)
        return map([](T x) { return T(1) / (T(1) + std::exp(-x)); });
      break;
    case kNeg:
      return map([](T x) { return Negate(x); });
    case kNot:
      if constexpr (std::is_integral_v<T>) return map([](T x) { return ~x; });
      break;
    case kReal:
      if constexpr (ComplexElement<T>) return map([](T x) { return x.real(); });
      break;
    case kRound:
      if constexpr (kIsReal) return map([](T x) { return std::nearbyint(x); });
      break;
    case kRsqrt:
      if constexpr (kIsInexact)
        return map([](T x) { return T(1) / std::sqrt(x); });
      break;
    case kSign:
      return map([](T x) { return Sign(x); });
    case kSin:
      if constexpr (kIsInexact) return map([](T x) { return std::sin(x); });
      break;
    case kSinh:
      if constexpr (kIsInexact) return map([](T x) { return std::sinh(x); });
      break;
    case kSqrt:
      if constexpr (kIsInexact) return map([](T x) { return std::sqrt(x); });
      break;
    case kTan:
      if constexpr (kIsInexact) return map([](T x) { return std::tan(x); });
      break;
    case kTanh:
      if constexpr (kIsInexact) return map([](T x) { return std::tanh(x); });
      break;
  }
  FailNoKernel(opcode);
}

template <typename T, typename Map>
auto WithBinaryFunction(Opcode opcode, const Map& map) {
  using enum BinaryOpcode;
  switch (static_cast<BinaryOpcode>(opcode)) {
    case kAdd:
      return map([](T x, T y) { return Add(x, y); });
    case kAnd:
      if constexpr (std::is_integral_v<T>)
        return map([](T x, T y) { return x & y; });
      break;
    case kAtan2:
      if constexpr (std::is_floating_point_v<T>)
        return map([](T x, T y) { return std::atan2(x, y); });
      else if constexpr (ComplexElement<T>)
        return map([](T x, T y) {
          constexpr T kI(0, 1);
          return -kI * std::log((y + kI * x) / std::sqrt(x * x + y * y));
        });
      break;
    case kComplex:
      if constexpr (std::is_floating_point_v<T>)
        return map([](T x, T y) { return std::complex(x, y); });
      break;
    case kDiv:
      return map([](T x, T y) { return Divide(x, y); });
    case kEq:
      return map([](T x, T y) { return x == y; });
    case kGe:
      return map([](T x, T y) { return IsLess(y, x) || x == y; });
    case kGt:
      return map([](T x, T y) { return IsLess(y, x); });
    case kLe:
      return map([](T x, T y) { return IsLess(x, y) || x == y; });
    case kLt:
      return map([](T x, T y) { return IsLess(x, y); });
    case kMax:
      return map([](T x, T y) { return Max(x, y); });
    case kMin:
      return map([](T x, T y) { return Min(x, y); });
    case kMul:
      return map([](T x, T y) { return Multiply(x, y); });
    case kNe:
      return map([](T x, T y) { return x != y; });
    case kOr:
      if constexpr (std::is_integral_v<T>)
        return map([](T x, T y) { return x | y; });
      break;
    case kPow:
      return map([](T x, T y) { return Power(x, y); });
    case kRem:
      if constexpr (!ComplexElement<T>)
        return map([](T x, T y) { return Remainder(x, y); });
      break;
    case kSub:
      return map(
          [](T x, T y) { return static_cast<T>(Wrapping(x) - Wrapping(y)); });
    case kXor:
      if constexpr (std::is_integral_v<T>)
        return map([](T x, T y) { return x ^ y; });
      break;
  }
  FailNoKernel(opcode);
}

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_SCALAR_FUNCTIONS_H_
