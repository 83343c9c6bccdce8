// Where a concrete array lies: on which devices, and how it is split over them.
//
// A type knows only the part of this that concerns Explicit axes.

#ifndef REFERENCE_CORE_NAMED_SHARDING_H_
#define REFERENCE_CORE_NAMED_SHARDING_H_

#include <optional>
#include <string>
#include <vector>

#include "reference/core/partition_spec.h"

namespace tracespec {

struct NamedSharding {
  bool operator==(const NamedSharding&) const = default;
  bool is_split() const { return !Trimmed(spec).empty(); }
  std::string ToString() const;

  // One without axes stands for a single device. With none at all, the array
  // is whole, on whichever devices a computation runs.
  Mesh mesh;
  PartitionSpec spec;
};

NamedSharding SingleDeviceSharding(int64_t device);

// Along Auto axes JAX leaves the split to its compiler, so it may be unknown.
using MaybeSharding = std::optional<NamedSharding>;
using MaybeShardings = std::vector<MaybeSharding>;

// `spec` with only the mesh axes that are among `kept`.
PartitionSpec Restricted(PartitionSpec spec, const AxisNames& kept);
// What a type says of an array that has `spec` on `mesh`.
PartitionSpec ExplicitPart(const Mesh& mesh, PartitionSpec spec);

}  // namespace tracespec

#endif  // REFERENCE_CORE_NAMED_SHARDING_H_
