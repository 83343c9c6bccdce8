// The sets of dtypes that operations accept.

#ifndef REFERENCE_OPERATIONS_DTYPE_SETS_H_
#define REFERENCE_OPERATIONS_DTYPE_SETS_H_

#include <string_view>

#include "reference/dtypes/dtype.h"

namespace tracespec {

struct DTypeSet {
  bool (*contains)(DType);
  std::string_view description;
};

inline constexpr DTypeSet kAny = {[](DType) { return true; }, "any array"};
inline constexpr DTypeSet kEquatable = {
    [](DType t) { return t != DType::kFloat0; }, "numbers, booleans or keys"};
inline constexpr DTypeSet kNumericOrBool = {
    [](DType t) { return t < DType::kFloat0; }, "numbers or booleans"};
inline constexpr DTypeSet kOrdered = {
    [](DType t) { return t < DType::kComplex64; }, "real numbers or booleans"};
inline constexpr DTypeSet kNumeric = {
    [](DType t) { return IsInteger(t) || IsInexact(t); }, "numbers"};
inline constexpr DTypeSet kRealNumeric = {
    [](DType t) { return IsInteger(t) || IsFloating(t); }, "real numbers"};
inline constexpr DTypeSet kInexact = {IsInexact,
                                      "floating-point or complex numbers"};
inline constexpr DTypeSet kFloating = {IsFloating, "floating-point numbers"};
inline constexpr DTypeSet kWideFloating = {
    [](DType t) { return t == DType::kFloat32 || t == DType::kFloat64; },
    "float32 or float64"};
inline constexpr DTypeSet kWideInexact = {
    [](DType t) { return IsInexact(t) && SizeOf(t) >= 4; },
    "floating-point or complex numbers of 32 bits or more"};
inline constexpr DTypeSet kIntegers = {IsInteger, "integers"};
inline constexpr DTypeSet kKeys = {[](DType t) { return t == DType::kKey; },
                                   "keys"};
inline constexpr DTypeSet kComplex = {IsComplex, "complex numbers"};
inline constexpr DTypeSet kBitwise = {
    [](DType t) { return IsInteger(t) || t == DType::kBool; },
    "integers or booleans"};

}  // namespace tracespec

#endif  // REFERENCE_OPERATIONS_DTYPE_SETS_H_
