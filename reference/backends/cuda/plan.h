// A Schedule as kernels and cuBLAS calls.

#ifndef REFERENCE_BACKENDS_CUDA_PLAN_H_
#define REFERENCE_BACKENDS_CUDA_PLAN_H_

#include "reference/backends/cuda/gpu.h"
#include "reference/core/backend.h"
#include "reference/ir/program.h"

namespace tracespec::cuda {

// What has no step of its own runs on `backend`.
Rc<const Executable> MakeGpuPlan(Rc<const Program> program, Gpu& gpu,
                                 const Backend& backend);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_PLAN_H_
