// Turns a gather or a scatter into kernels.

#ifndef REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_

#include <vector>

#include "reference/backends/cuda/launch.h"
#include "reference/compiler/schedule.h"

namespace tracespec::cuda {

std::vector<Launch> KernelsFor(const Indexing& step,
                               const std::vector<Type>& storages);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_
