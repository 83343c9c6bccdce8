// Compiles kernels for the CPU, and runs them as a GPU would.

#ifndef REFERENCE_BACKENDS_CUDA_HOST_KERNELS_H_
#define REFERENCE_BACKENDS_CUDA_HOST_KERNELS_H_

#include <vector>

#include "reference/backends/cuda/gpu.h"

namespace tracespec::cuda {

// device/emulation.cuh
extern const char kEmulation[];

// With the host's C++ compiler. What it compiles is kept in the cache folder.
std::vector<Kernel> CompileForHost(Span<KernelSource> sources);

// Block after block. The threads of a kernel with shared memory are fibers.
void RunOnHost(Kernel kernel, Grid grid, const int64_t* words);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_HOST_KERNELS_H_
