// Loops over a block of elements, for the widest vectors that this CPU has.

#ifndef REFERENCE_BACKENDS_CPU_SIMD_H_
#define REFERENCE_BACKENDS_CPU_SIMD_H_

#include <cstdint>

#include "reference/dtypes/dtype.h"
#include "reference/operations/operation.h"

namespace tracespec::cpu {

// No block has more elements.
inline constexpr int64_t kBlockSize = 512;

// Computes `count` elements. The result does not overlap an operand, and
// `exponent` is integer_pow's.
using MapKernel = void (*)(void* result, const void* x, const void* y,
                           const void* z, int64_t count, int64_t exponent);
// `operand` is the dtype of the first. Both dtypes are fusable.
MapKernel FindMapKernel(Opcode opcode, DType operand, DType result);

// Goes through `num_rows` rows of `count` elements. On one side they follow
// each other in a block. On the other they lie in memory, at strides that count
// elements.
struct Rows {
  int64_t num_rows;
  int64_t row_stride;
  int64_t count;
  int64_t stride;
};
using RowsKernel = void (*)(void* memory, void* block, const Rows& rows);
RowsKernel FindLoadKernel(size_t element_size);
RowsKernel FindStoreKernel(size_t element_size);
// Combines the block into totals in memory, whose stride is 0 or 1.
RowsKernel FindReduceKernel(Opcode opcode, DType dtype);
// Their dtype, which may be wider.
DType TotalDType(Opcode opcode, DType dtype);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_SIMD_H_
