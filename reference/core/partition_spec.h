// How to split an array between the devices of a mesh.

#ifndef REFERENCE_CORE_PARTITION_SPEC_H_
#define REFERENCE_CORE_PARTITION_SPEC_H_

#include <optional>
#include <string>
#include <vector>

#include "reference/base/mesh.h"
#include "reference/core/opaque.h"

namespace tracespec {

// For each axis of an array, the mesh axes that it is split over, outermost
// first. Axes past the end are not split.
using PartitionSpec = std::vector<AxisNames>;

namespace internal {

inline AxisNames SpecEntry(std::nullopt_t) { return {}; }
inline AxisNames SpecEntry(AxisName name) { return {std::move(name)}; }
inline AxisNames SpecEntry(AxisNames names) { return names; }

}  // namespace internal

// P("i", std::nullopt, AxisNames{"j", "k"})
template <typename... Entries>
PartitionSpec P(Entries... entries) {
  return PartitionSpec{{internal::SpecEntry(std::move(entries))}...};
}

// Every mesh axis that it names, outermost first.
AxisNames AxesIn(const PartitionSpec& spec);
// With an entry for each of `rank` axes, or with none for the unsplit last
// ones.
PartitionSpec Padded(PartitionSpec spec, size_t rank);
PartitionSpec Trimmed(PartitionSpec spec);
// "P('i', None)"
std::string ToString(const PartitionSpec& spec);

// A spec as an object, for the places where a HiPspec may stand too.
Opaque BoxSpec(PartitionSpec spec);
// Null unless `object` came from BoxSpec.
const PartitionSpec* UnboxSpec(const Opaque& object);

}  // namespace tracespec

#endif  // REFERENCE_CORE_PARTITION_SPEC_H_
