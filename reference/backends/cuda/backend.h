// The backend that computes on an NVIDIA GPU. See docs/cuda.md.

#ifndef REFERENCE_BACKENDS_CUDA_BACKEND_H_
#define REFERENCE_BACKENDS_CUDA_BACKEND_H_

#include <stdexcept>

#include "reference/devices/backend.h"

namespace tracespec {

class CudaUnavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// All throw CudaUnavailable in a build without `--config=cuda`, and the first
// two also if there is no GPU.
const Backend& CudaBackend();
// Products of float32 may round their operands to 10 bits, and use tensor
// cores.
const Backend& CudaTf32Backend();
// The same host code and kernel source, run on the CPU. They are for checking.
const Backend& EmulatedCudaBackend();
const Backend& EmulatedCudaTf32Backend();

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_CUDA_BACKEND_H_
