// The flags that change what programs mean.

#ifndef REFERENCE_BASE_CONFIG_H_
#define REFERENCE_BASE_CONFIG_H_

#include <cstdint>

#include "reference/base/edition.h"
#include "reference/base/mesh.h"

namespace tracespec {

struct Config {
  bool enable_x64 = false;         // jax_enable_x64
  bool custom_jvp3 = false;        // jax_custom_jvp3
  int num_cpu_devices = 8;         // jax_num_cpu_devices
  Mesh mesh;                       // jax.set_mesh
  bool custom_vjp3 = false;        // jax_custom_vjp3
  bool disable_jit = false;        // jax_disable_jit
  bool debug_nans = false;         // jax_debug_nans
  bool debug_infs = false;         // jax_debug_infs
  bool strict_promotion = false;   // jax_numpy_dtype_promotion
  bool compile_time_eval = false;  // jax.ensure_compile_time_eval
  Switches edition;                // As in EditionNamed("0.12").switches.
  Mesh default_device;             // jax.default_device, as a mesh without axes
  Mesh entered_mesh;  // `with mesh`, which came before jax.set_mesh

  bool operator==(const Config&) const = default;
};

// Throws unless a process can have that many devices, each with a thread.
int CheckedDeviceCount(int64_t count);

}  // namespace tracespec

#endif  // REFERENCE_BASE_CONFIG_H_
