// Turns a Fusion into kernels.

#ifndef REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_

#include <vector>

#include "reference/backends/cuda/launch.h"
#include "reference/compiler/schedule.h"

namespace tracespec::cuda {

// One kernel does all its stores, and others each of its reductions, in a fixed
// order. The partial totals of a long reduction are added to `storages`.
std::vector<Launch> KernelsFor(const Fusion& fusion,
                               std::vector<Type>& storages);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_FUSION_KERNELS_H_
