// What tests may see of the emulated GPUs, and do to them.

#ifndef REFERENCE_BACKENDS_CUDA_EMULATOR_H_
#define REFERENCE_BACKENDS_CUDA_EMULATOR_H_

#include <cstdint>

namespace tracespec::cuda {

// Of all the work that has run, in graphs too.
struct Counts {
  int64_t kernels = 0;
  int64_t most_threads = 0;  // Of one kernel.
  int64_t threads = 0;
  int64_t products = 0;
  int64_t half_products = 0;
  int64_t solver_calls = 0;
  int64_t graphs = 0;
  // The kernels, products and copies that the host launched one by one.
  int64_t outside_graphs = 0;
  int64_t copied_bytes = 0;
  int64_t uploaded_bytes = 0;
  int64_t downloaded_bytes = 0;
  int64_t allocations = 0;
  int64_t connections = 0;  // Sets of NCCL communicators.
  int64_t aborts = 0;
};

struct Emulation {
  Counts counts;
  bool fails_next_exchange = false;
};

// Use it only while the emulated GPUs are idle.
inline Emulation& TheEmulation() {
  static Emulation emulation;
  return emulation;
}

inline Counts& Tally() { return TheEmulation().counts; }

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_EMULATOR_H_
