// Cutting an array into the blocks that a mesh's devices hold, and joining
// them.

#ifndef REFERENCE_PARALLEL_BLOCKS_H_
#define REFERENCE_PARALLEL_BLOCKS_H_

#include "reference/parallel/devices.h"

namespace tracespec {

// The type of a device's block, and the way back.
Type BlockType(const Mesh& mesh, const PartitionSpec& spec, const Type& whole);
Type WholeType(const Mesh& mesh, const PartitionSpec& spec, const Type& block);

Array BlockOf(const Device& device, const PartitionSpec& spec,
              const Array& whole);
// `blocks` has one for each device. Along a mesh axis that `spec` leaves out,
// the first device's is taken.
Array JoinBlocks(const Mesh& mesh, const PartitionSpec& spec, ArraySpan blocks);

// The mesh axes that `spec` leaves out, along which a block is repeated.
AxisNames UnsplitAxes(const Mesh& mesh, const PartitionSpec& spec);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_BLOCKS_H_
