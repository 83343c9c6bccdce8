// What plans and operations are made for.

#ifndef REFERENCE_BACKENDS_CUDA_TARGET_H_
#define REFERENCE_BACKENDS_CUDA_TARGET_H_

#include "reference/backends/cuda/gpu.h"
#include "reference/devices/backend.h"

namespace tracespec::cuda {

struct Target {
  Gpus& gpus;
  const Backend& backend;  // It runs what has no step of its own in a plan.
  bool allows_tf32;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_TARGET_H_
