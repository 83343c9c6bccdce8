// Moving an array to some devices.

#ifndef REFERENCE_PARALLEL_DEVICE_PUT_H_
#define REFERENCE_PARALLEL_DEVICE_PUT_H_

#include <cstdint>

#include "reference/core/array.h"

namespace tracespec {

// Commits it to one of this process's devices.
Array device_put(const Array& x, int64_t device);
// Splits it over `mesh`, or over that of set_mesh.
Array device_put(const Array& x, const PartitionSpec& spec, Mesh mesh = {});

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_DEVICE_PUT_H_
