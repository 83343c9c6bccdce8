// Runs a program on each device of a mesh, on that device's block of the
// operands. shard_map and pmap check their arguments, and bind this.

#ifndef REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_
#define REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_

#include "reference/interpreters/tracing.h"
#include "reference/parallel/specs.h"

namespace tracespec {

// Traces `body` on blocks of `operands`, with the mesh's axes bound, and binds
// it. `out_specs` is read after `body` has run. An operand may be a ref: `body`
// then gets a ref to its block.
Arrays BindShardMap(TraceLabel label, const DeviceMap& map,
                    const Specs& in_specs, const Specs& out_specs,
                    ArraySpan operands, const FlatFunction& body,
                    const DescribeInput& describe = nullptr);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARD_MAP_PRIMITIVE_H_
