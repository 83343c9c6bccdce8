// Runs a program on each device of a mesh, on that device's block of the
// operands. It does not check that a result which is not split is the same on
// all devices.

#ifndef REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_
#define REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_

#include <vector>

#include "reference/core/sharding.h"
#include "reference/transforms/staging_trace.h"

namespace tracespec {

using PartitionSpecs = std::vector<PartitionSpec>;

// Traces `body` on blocks of `operands`, with the mesh's axes bound, and binds
// it. `out_specs` is read after `body` has run. Each split must divide its
// axis.
Arrays BindShardMap(TraceLabel label, const Mesh& mesh,
                    const PartitionSpecs& in_specs,
                    const PartitionSpecs& out_specs, ArraySpan operands,
                    const FlatFunction& body);

// A composite value has no way to be split between devices.
void RequireNotComposite(const Type& type);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_
