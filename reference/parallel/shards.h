// Looking at where a concrete array lies, and making one from its blocks.

#ifndef REFERENCE_PARALLEL_SHARDS_H_
#define REFERENCE_PARALLEL_SHARDS_H_

#include <functional>
#include <vector>

#include "reference/core/array.h"

namespace tracespec {

// It throws Unsupported where JAX's compiler would have chosen the split.
NamedSharding ShardingOf(const Array& x);
// Whether it stays on its devices, and is not moved to those of other operands.
bool IsCommitted(const Array& x);
// Whether each device holds the same part of an array under both.
bool AreEquivalent(const NamedSharding& a, const NamedSharding& b);

// The shape of the blocks of an array of `shape`.
Shape ShardShape(const NamedSharding& sharding, const Shape& shape);
// For each device of the mesh, the index at which its block starts.
std::vector<Shape> ShardStarts(const NamedSharding& sharding,
                               const Shape& shape);
// For each device, its block, committed to it.
Arrays addressable_shards(const Array& x);

// The way back, from a block for each device.
Array make_array_from_single_device_arrays(const Shape& shape,
                                           const NamedSharding& sharding,
                                           ArraySpan blocks);
// `block` is given where one starts. It is asked once if nothing is split, and
// else for each device.
Array make_array_from_callback(
    const Shape& shape, const NamedSharding& sharding,
    const std::function<Array(const Shape& start)>& block);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARDS_H_
