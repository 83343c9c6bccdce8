// The kernels of cumsum and cumprod.

#ifndef REFERENCE_BACKENDS_CUDA_SCAN_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_SCAN_KERNELS_H_

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// `x` is contiguous.
void AddRunningTotals(WorkList& list, const Operation& operation, const View& x,
                      StorageId result);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_SCAN_KERNELS_H_
