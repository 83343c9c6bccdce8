// What the emulator has in NCCL's place.

#ifndef REFERENCE_BACKENDS_CUDA_EMULATED_NCCL_H_
#define REFERENCE_BACKENDS_CUDA_EMULATED_NCCL_H_

#include <cstdint>
#include <memory>

#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/guarded_memory.h"

namespace tracespec::cuda {

// How many collectives a GPU has been given, and how many it has done.
struct Turns {
  int64_t given = 0, done = 0;
};

// `turns` has those of each rank's GPU.
std::unique_ptr<Communicators> ConnectEmulated(const GuardedMemory& memory,
                                               Span<Turns*> turns);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_EMULATED_NCCL_H_
