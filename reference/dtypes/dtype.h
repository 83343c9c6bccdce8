// Element types.

#ifndef REFERENCE_DTYPES_DTYPE_H_
#define REFERENCE_DTYPES_DTYPE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tracespec {

enum class DType : uint8_t {
  kBool,
  kInt8,
  kInt16,
  kInt32,
  kInt64,
  kUint8,
  kUint16,
  kUint32,
  kUint64,
  kFloat16,
  kBfloat16,
  kFloat32,
  kFloat64,
  kComplex64,
  kComplex128,
  kFloat0,  // The tangent of integers and booleans. It holds no information.
  kKey,     // A random key: two 32-bit words, which are no number.
};
inline constexpr int kNumDTypes = static_cast<int>(DType::kKey) + 1;

inline bool IsSigned(DType t) {
  return t >= DType::kInt8 && t <= DType::kInt64;
}
inline bool IsUnsigned(DType t) {
  return t >= DType::kUint8 && t <= DType::kUint64;
}
inline bool IsInteger(DType t) { return IsSigned(t) || IsUnsigned(t); }
inline bool IsFloating(DType t) {
  return t >= DType::kFloat16 && t <= DType::kFloat64;
}
inline bool IsComplex(DType t) {
  return t == DType::kComplex64 || t == DType::kComplex128;
}
inline bool IsInexact(DType t) { return IsFloating(t) || IsComplex(t); }

std::string_view NameOf(DType dtype);
inline size_t SizeOf(DType dtype) {
  static constexpr std::array<uint8_t, kNumDTypes> kSizes = {
      1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16, 1, 8};
  return kSizes[static_cast<int>(dtype)];
}

// A 64-bit dtype becomes its 32-bit form unless 64-bit types are on.
DType Canonical(DType dtype);
inline DType DefaultInt() { return Canonical(DType::kInt64); }
inline DType DefaultFloat() { return Canonical(DType::kFloat64); }

// The dtype of a complex dtype's parts. Any other dtype is returned as it is.
DType RealPartOf(DType dtype);
DType TangentOf(DType dtype);

}  // namespace tracespec

#endif  // REFERENCE_DTYPES_DTYPE_H_
