#include "reference/core/dtype.h"

#include <array>

#include "reference/core/config.h"

namespace tracespec {
namespace {

struct Layout {
  std::string_view name;
  size_t size;
};

constexpr std::array<Layout, kNumDTypes> kLayouts = {{
    {"bool", 1},
    {"int8", 1},
    {"int16", 2},
    {"int32", 4},
    {"int64", 8},
    {"uint8", 1},
    {"uint16", 2},
    {"uint32", 4},
    {"uint64", 8},
    {"float16", 2},
    {"bfloat16", 2},
    {"float32", 4},
    {"float64", 8},
    {"complex64", 8},
    {"complex128", 16},
    {"float0", 1},
}};

}  // namespace

std::string_view NameOf(DType dtype) {
  return kLayouts[static_cast<int>(dtype)].name;
}

size_t SizeOf(DType dtype) { return kLayouts[static_cast<int>(dtype)].size; }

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
