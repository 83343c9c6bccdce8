// Turns a Fusion into kernels.

#ifndef REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// One kernel does all its stores, and others each of its reductions.
void AddFusion(WorkList& list, const Fusion& fusion);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_
