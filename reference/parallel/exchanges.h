// Collectives that move values between the indices of a named axis. Each is
// written with psum or a gather of all values, and gets its rules from those.

#ifndef REFERENCE_PARALLEL_EXCHANGES_H_
#define REFERENCE_PARALLEL_EXCHANGES_H_

#include <utility>
#include <vector>

#include "reference/parallel/collectives.h"

namespace tracespec::lax {

// Without `tiled`, the named axis becomes, or comes from, an axis of the array.
// With it, that axis is merged into one that the array has.
Array all_gather(const Array& x, const CollectiveAxes& axes, int64_t axis = 0,
                 bool tiled = false);
// Under shard_map, its result does not vary along the axes: JAX's all_gather
// with to='invarying'.
Array all_gather_invariant(const Array& x, const AxisNames& axes,
                           int64_t axis = 0, bool tiled = false);
Array psum_scatter(const Array& x, const CollectiveAxes& axes,
                   int64_t scatter_dimension = 0, bool tiled = false);
Array all_to_all(const Array& x, const CollectiveAxes& axes, int64_t split_axis,
                 int64_t concat_axis, bool tiled = false);

// Pairs of source and destination. An index that nothing is sent to gets zeros.
using Permutation = std::vector<std::pair<int64_t, int64_t>>;
Array ppermute(const Array& x, const CollectiveAxes& axes,
               const Permutation& permutation);

}  // namespace tracespec::lax

#endif  // REFERENCE_PARALLEL_EXCHANGES_H_
