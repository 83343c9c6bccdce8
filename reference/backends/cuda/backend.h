// The backend that computes on an NVIDIA GPU. See docs/cuda.md.

#ifndef REFERENCE_BACKENDS_CUDA_BACKEND_H_
#define REFERENCE_BACKENDS_CUDA_BACKEND_H_

#include <stdexcept>

#include "reference/core/backend.h"

namespace tracespec {

class CudaUnavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Both throw CudaUnavailable in a build without `--config=cuda`, and the first
// also if there is no GPU.
const Backend& CudaBackend();
// The same host code and kernel source, run on the CPU. It is for checking.
const Backend& EmulatedCudaBackend();

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_CUDA_BACKEND_H_
