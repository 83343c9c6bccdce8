// Kernels that combine the elements along some axes, in a fixed order.

#ifndef REFERENCE_BACKENDS_CUDA_REDUCTION_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_REDUCTION_KERNELS_H_

#include <string>

#include "reference/backends/cuda/element_kernels.h"

namespace tracespec::cuda {

// As on the CPU, sums of real numbers run in float64.
DType TotalDType(bool is_sum, DType dtype);

// `element` is of `dtype`. `source` is what it mostly reads, and `result` has
// the same shape, with a stride of zero along the axes that are reduced.
void AddReduction(WorkList& list, Opcode opcode, DType dtype,
                  const View& source, const View& result,
                  const Expression& element);

// For argmax and argmin. `x` is contiguous.
void AddPlaceOfExtreme(WorkList& list, const Operation& operation,
                       const View& x, StorageId result);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_REDUCTION_KERNELS_H_
