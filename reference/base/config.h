// The flags that change what programs mean.

#ifndef REFERENCE_BASE_CONFIG_H_
#define REFERENCE_BASE_CONFIG_H_

#include <cstdint>

#include "reference/base/mesh.h"

namespace tracespec {

struct Config {
  bool enable_x64 = false;   // jax_enable_x64
  bool custom_jvp3 = false;  // jax_custom_jvp3
  int num_cpu_devices = 8;   // jax_num_cpu_devices
  Mesh mesh;                 // jax.set_mesh

  bool operator==(const Config&) const = default;
};

// Throws unless a process can have that many devices, each with a thread.
int CheckedDeviceCount(int64_t count);

}  // namespace tracespec

#endif  // REFERENCE_BASE_CONFIG_H_
