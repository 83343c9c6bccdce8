// Runs one operation on the GPU.

#ifndef REFERENCE_BACKENDS_CUDA_OPERATIONS_H_
#define REFERENCE_BACKENDS_CUDA_OPERATIONS_H_

#include "reference/backends/cuda/gpu.h"
#include "reference/core/backend.h"

namespace tracespec::cuda {

// As Backend::Run, for `backend`.
Array RunOperation(const Operation& operation, ArraySpan operands,
                   const Type& result, Gpu& gpu, const Backend& backend);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_OPERATIONS_H_
