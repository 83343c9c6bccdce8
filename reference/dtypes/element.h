// The C++ type behind each dtype, and conversion between any two of them.

#ifndef REFERENCE_DTYPES_ELEMENT_H_
#define REFERENCE_DTYPES_ELEMENT_H_

#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "reference/dtypes/dtype.h"

namespace tracespec {

// A 16-bit float. It is only stored: arithmetic happens in float32.
template <int kFractionBits>
struct Half {
  static constexpr int kExponentBits = 15 - kFractionBits;
  static constexpr int kBias = (1 << (kExponentBits - 1)) - 1;
  static constexpr int kInfinity = ((1 << kExponentBits) - 1) << kFractionBits;
  static constexpr int kSign = 0x8000;

  // Rounds to nearest, ties to even.
  static Half From(double value) {
    const int sign = std::signbit(value) ? kSign : 0;
    const auto with_sign = [&](int magnitude) {
      return Half{static_cast<uint16_t>(sign | magnitude)};
    };
    if (std::isnan(value)) return with_sign(kSign - 1);
    if (std::abs(value) >= std::ldexp(2.0, kBias)) return with_sign(kInfinity);
    const int exponent = std::max(std::ilogb(value), 1 - kBias);
    // With its leading one, which steps the exponent field up by one.
    const auto significand = static_cast<int>(
        std::nearbyint(std::ldexp(std::abs(value), kFractionBits - exponent)));
    return with_sign(((exponent + kBias - 1) << kFractionBits) + significand);
  }

  float ToFloat() const {
    const int magnitude = bits & ~kSign;
    const int field = std::max(magnitude >> kFractionBits, 1);
    const int significand = magnitude - ((field - 1) << kFractionBits);
    float value = std::ldexp(static_cast<float>(significand),
                             field - kBias - kFractionBits);
    if (magnitude >= kInfinity) value = magnitude == kInfinity ? INFINITY : NAN;
    return (bits & kSign) ? -value : value;
  }

  uint16_t bits;
};
using Float16 = Half<10>;
using Bfloat16 = Half<7>;

template <typename T>
concept HalfElement = std::is_same_v<T, Float16> || std::is_same_v<T, Bfloat16>;
template <typename T>
concept ComplexElement = std::is_same_v<T, std::complex<float>> ||
                         std::is_same_v<T, std::complex<double>>;

// Calls `f.operator()<T>()` with the C++ type of `dtype`.
template <typename F>
decltype(auto) WithElementType(DType dtype, F&& f) {
  switch (dtype) {
    case DType::kInt8:
      return f.template operator()<int8_t>();
    case DType::kInt16:
      return f.template operator()<int16_t>();
    case DType::kInt32:
      return f.template operator()<int32_t>();
    case DType::kInt64:
      return f.template operator()<int64_t>();
    case DType::kUint8:
      return f.template operator()<uint8_t>();
    case DType::kUint16:
      return f.template operator()<uint16_t>();
    case DType::kUint32:
      return f.template operator()<uint32_t>();
    case DType::kUint64:
    case DType::kKey:
      return f.template operator()<uint64_t>();
    case DType::kFloat16:
      return f.template operator()<Float16>();
    case DType::kBfloat16:
      return f.template operator()<Bfloat16>();
    case DType::kFloat32:
      return f.template operator()<float>();
    case DType::kFloat64:
      return f.template operator()<double>();
    case DType::kComplex64:
      return f.template operator()<std::complex<float>>();
    case DType::kComplex128:
      return f.template operator()<std::complex<double>>();
    default:
      return f.template operator()<bool>();  // Also float0: all false.
  }
}

// As XLA converts: integers wrap, a float saturates to an integer (NaN gives
// zero), and a complex number loses its imaginary part.
template <typename To, typename From>
To ConvertElement(From value) {
  if constexpr (HalfElement<From>) {
    return ConvertElement<To>(value.ToFloat());
  } else if constexpr (std::is_same_v<To, bool>) {
    return value != From();
  } else if constexpr (ComplexElement<From> && !ComplexElement<To>) {
    return ConvertElement<To>(value.real());
  } else if constexpr (HalfElement<To>) {
    return To::From(static_cast<double>(value));
  } else if constexpr (std::is_integral_v<To> &&
                       std::is_floating_point_v<From>) {
    using Limits = std::numeric_limits<To>;
    if (std::isnan(value)) return 0;
    if (value <= static_cast<From>(Limits::min())) return Limits::min();
    if (value >= static_cast<From>(Limits::max())) return Limits::max();
    return static_cast<To>(value);
  } else {
    return static_cast<To>(value);  // NOLINT(bugprone-signed-char-misuse)
  }
}

}  // namespace tracespec

#endif  // REFERENCE_DTYPES_ELEMENT_H_
