#include "reference/dtypes/dtype.h"

#include <array>

#include "reference/base/context.h"

namespace tracespec {

std::string_view NameOf(DType dtype) {
  constexpr std::array<std::string_view, kNumDTypes> kNames = {
      "bool",    "int8",      "int16",      "int32",   "int64",    "uint8",
      "uint16",  "uint32",    "uint64",     "float16", "bfloat16", "float32",
      "float64", "complex64", "complex128", "float0",  "key<fry>"};
  return kNames[static_cast<int>(dtype)];
}

DType Canonical(DType dtype) {
  if (CurrentConfig().enable_x64) return dtype;
  switch (dtype) {
    case DType::kInt64:
      return DType::kInt32;
    case DType::kUint64:
      return DType::kUint32;
    case DType::kFloat64:
      return DType::kFloat32;
    case DType::kComplex128:
      return DType::kComplex64;
    default:
      return dtype;
  }
}

DType RealPartOf(DType dtype) {
  if (!IsComplex(dtype)) return dtype;
  return dtype == DType::kComplex64 ? DType::kFloat32 : DType::kFloat64;
}

DType TangentOf(DType dtype) {
  return IsInexact(dtype) ? dtype : DType::kFloat0;
}

}  // namespace tracespec
