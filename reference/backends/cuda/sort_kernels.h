// A stable merge sort, in which each pass has a thread for every element.

#ifndef REFERENCE_BACKENDS_CUDA_SORT_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_SORT_KERNELS_H_

#include <functional>

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// The storage of an int32[count, length], with the places of each line's
// elements in order. `define` gets a kernel that knows its `line`, and must
// define `precedes` for two places in that.
StorageId AddStableOrder(WorkList& list, int64_t count, int64_t length,
                         const std::function<void(KernelWriter&)>& define);

// For sort and top_k. The operands are contiguous.
void AddSorting(WorkList& list, const Operation& operation, Span<View> in,
                StorageId first_result);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_SORT_KERNELS_H_
