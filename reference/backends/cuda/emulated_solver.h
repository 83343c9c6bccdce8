// The routines of cuSOLVER and cuBLAS that solve and factorize, on LAPACK.

#ifndef REFERENCE_BACKENDS_CUDA_EMULATED_SOLVER_H_
#define REFERENCE_BACKENDS_CUDA_EMULATED_SOLVER_H_

#include "reference/backends/cuda/guarded_memory.h"

namespace tracespec::cuda {

void EmulateSolver(const SolverCall& call, const GuardedMemory& memory,
                   int gpu);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_EMULATED_SOLVER_H_
