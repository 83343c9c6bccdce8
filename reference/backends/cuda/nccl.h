// Collectives between GPUs. The library is loaded when the first is needed.

#ifndef REFERENCE_BACKENDS_CUDA_NCCL_H_
#define REFERENCE_BACKENDS_CUDA_NCCL_H_

#include <memory>
#include <vector>

#include "reference/backends/cuda/gpu.h"

namespace tracespec::cuda {

// They exchange between RealStreams.
std::unique_ptr<Communicators> ConnectByNccl(const std::vector<int>& gpus);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_NCCL_H_
