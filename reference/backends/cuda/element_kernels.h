// Kernels that write each element of a view by itself.

#ifndef REFERENCE_BACKENDS_CUDA_ELEMENT_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_ELEMENT_KERNELS_H_

#include <functional>
#include <string>

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

// It returns an expression, which may use the coordinates c0, c1, ...
using Expression = std::function<std::string(KernelWriter&)>;

// The element of `view` at those coordinates.
std::string ElementOf(KernelWriter& kernel, const WorkList& list,
                      const View& view);

// Both convert to the dtype of `to`.
void AddFill(WorkList& list, const View& to, const Expression& value);
void AddMove(WorkList& list, const View& from, const View& to);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_ELEMENT_KERNELS_H_
