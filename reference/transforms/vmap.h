// vmap on pytrees, with its checks. The algorithm is in interpreters/vmap.h.

#ifndef REFERENCE_TRANSFORMS_VMAP_H_
#define REFERENCE_TRANSFORMS_VMAP_H_

#include <cstdint>
#include <optional>

#include "reference/arguments/mapped_axes.h"
#include "reference/core/sharding.h"

namespace tracespec {

struct VmapOptions {
  MappedAxes in_axes = 0;
  MappedAxes out_axes = 0;
  AxisName axis_name;                // For collectives.
  std::optional<int64_t> axis_size;  // Needed only if nothing is mapped.
  // The mesh axes that the batch is split over, in a shard_map or a constraint.
  AxisNames spmd_axis_name = {};
};

Function Vmap(Function f, VmapOptions options = {});

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_VMAP_H_
