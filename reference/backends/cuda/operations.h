// Runs one operation on the GPU.

#ifndef REFERENCE_BACKENDS_CUDA_OPERATIONS_H_
#define REFERENCE_BACKENDS_CUDA_OPERATIONS_H_

#include "reference/backends/cuda/target.h"

namespace tracespec::cuda {

// As Backend::Run.
Arrays RunOperation(const Operation& operation, ArraySpan operands,
                    Span<Type> results, const Target& target);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_OPERATIONS_H_
