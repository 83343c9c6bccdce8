// The work for an operation that a Schedule has left as a Call.

#ifndef REFERENCE_BACKENDS_CUDA_OPERATION_WORK_H_
#define REFERENCE_BACKENDS_CUDA_OPERATION_WORK_H_

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// It is one that coverage.h lists.
void AddOperation(WorkList& list, const Call& call);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_OPERATION_WORK_H_
