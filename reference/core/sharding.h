// How an array is laid out over devices.

#ifndef REFERENCE_CORE_SHARDING_H_
#define REFERENCE_CORE_SHARDING_H_

#include <cstdint>
#include <string>
#include <vector>

#include "reference/core/counted.h"

namespace tracespec {

// The name of a mesh axis or of a mapped axis.
using AxisName = std::string;
using AxisNames = std::vector<AxisName>;

struct NamedAxis {
  AxisName name;
  int64_t size;

  bool operator==(const NamedAxis&) const = default;
};

// A grid of devices, numbered row by row.
using Mesh = std::vector<NamedAxis>;

// For each axis of an array, the mesh axes that it is split over, outermost
// first. Axes past the end are not split.
using PartitionSpec = std::vector<AxisNames>;

// The part of an array's type that concerns devices.
struct Sharding : Counted {
  Sharding(Mesh mesh, PartitionSpec spec, AxisNames varying);

  bool is_split() const { return !spec.empty(); }
  std::string ToString() const;
  bool operator==(const Sharding& other) const;

  Mesh mesh;
  // The explicit split, outside shard_map. It never ends in an unsplit axis.
  PartitionSpec spec;
  // Inside shard_map, the mesh axes along which the value may differ. Sorted.
  AxisNames varying;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_SHARDING_H_
