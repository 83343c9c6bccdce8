// The part of an array's type that concerns devices.

#ifndef REFERENCE_CORE_SHARDING_H_
#define REFERENCE_CORE_SHARDING_H_

#include "reference/base/counted.h"
#include "reference/base/mesh.h"
#include "reference/core/partition_spec.h"

namespace tracespec {

struct Sharding : Counted {
  // Null if the array is whole and the same on every device.
  static Rc<const Sharding> Make(Mesh mesh, PartitionSpec split,
                                 const AxisNames& varying,
                                 bool diverges = false);

  bool operator==(const Sharding& other) const;

  Mesh mesh;
  // Outside shard_map, on an explicit mesh. It never ends in an unsplit axis.
  PartitionSpec split;
  // Inside shard_map, the axes along which the value may differ between
  // devices, in the mesh's order.
  AxisNames varying;
  // Some of those come from devices that took different branches or numbers of
  // steps, or from a callback. JAX overlooks that, so its programs have no
  // pcast for it, and where such a type meets another, both are widened to
  // agree.
  bool diverges;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_SHARDING_H_
