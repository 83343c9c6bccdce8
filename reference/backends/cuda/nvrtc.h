// Compiles kernels with NVRTC, which needs no GPU and no driver.

#ifndef REFERENCE_BACKENDS_CUDA_NVRTC_H_
#define REFERENCE_BACKENDS_CUDA_NVRTC_H_

#include <string>

#include "reference/backends/cuda/gpu.h"

namespace tracespec::cuda {

// `architecture` is 80 for sm_80. Throws RuntimeError with the compiler's log.
// If $TRACESPEC_KERNEL_SOURCES names a folder, the source goes there, and the
// cubin refers to its lines.
std::string CompileToCubin(Span<KernelSource> sources, int architecture);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_NVRTC_H_
