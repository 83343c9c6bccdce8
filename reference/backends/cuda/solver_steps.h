// Solves and factorizations, as calls of cuSOLVER and cuBLAS between kernels.

#ifndef REFERENCE_BACKENDS_CUDA_SOLVER_STEPS_H_
#define REFERENCE_BACKENDS_CUDA_SOLVER_STEPS_H_

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// The operands are contiguous stacks of matrices, and not empty.
void AddSolverSteps(WorkList& list, const Operation& operation, Span<View> in,
                    StorageId first_result);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_SOLVER_STEPS_H_
