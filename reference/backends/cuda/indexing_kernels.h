// Turns a gather or a scatter into kernels.

#ifndef REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

void AddIndexing(WorkList& list, const Indexing& step);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_INDEXING_KERNELS_H_
