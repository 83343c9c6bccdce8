#include "reference/parallel/exchanges.h"

#include <algorithm>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/parallel/groups.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// Axis `axis` as (shares, the rest), or back.
Array SplitAxis(const Array& x, int64_t axis, int64_t shares) {
  Shape shape = x.shape();
  shape[axis] /= shares;
  shape.insert(axis, shares);
  return reshape(x, shape);
}

Array MergeAxes(const Array& x, int64_t axis) {
  Shape shape = x.shape();
  shape[axis + 1] *= shape[axis];
  shape.erase(axis);
  return reshape(x, shape);
}

// This index's share along `axis`.
Array OwnShare(const Array& x, const CollectiveAxes& axes, int64_t axis,
               bool tiled) {
  Index index(axis, Slice());
  index.emplace_back(PositionInGroup(axes));
  return at(tiled ? SplitAxis(x, axis, axis_size(axes)) : x, index).get();
}

// Moves the gathered first axis to `axis`.
Array PlaceGathered(const Array& gathered, int64_t axis, bool tiled) {
  axis = NormalizeAxis(axis, gathered.ndim() - tiled);
  const Array moved = MoveAxis(gathered, 0, axis);
  return tiled ? MergeAxes(moved, axis) : moved;
}

void RequireShares(const Array& x, const CollectiveAxes& axes, int64_t axis,
                   bool tiled, Rule rule) {
  const int64_t size = x.shape()[axis], shares = axis_size(axes);
  if (tiled ? size % shares == 0 : size == shares) return;
  Reject(rule,
         Format("axis {} of {} has the size {}, but it is shared out among {} "
                "along {}",
                axis, x.type().ToString(), size, shares, axes.ToString()));
}

void CheckPermutation(const CollectiveAxes& axes,
                      const Permutation& permutation) {
  const int64_t size = axis_size(axes);
  const std::string listed =
      Format("along {}, of size {}, the pairs are {}", axes.ToString(), size,
             Join(permutation, [](const auto& pair) {
               return FormatTuple(Axes{pair.first, pair.second});
             }));
  Axes sources, destinations;
  for (const auto& [source, destination] : permutation) {
    if (std::min(source, destination) < 0 ||
        std::max(source, destination) >= size)
      throw IndexError("an index of ppermute is out of range: " + listed);
    if (sources.contains(source) || destinations.contains(destination)) {
      Reject(RunsOverDevices(axes) ? Rule::kPpermuteRepeatedIndex
                                   : Rule::kPpermuteRepeatedIndexUnderVmap,
             listed);
    }
    sources.push_back(source);
    destinations.push_back(destination);
  }
  if (std::ssize(permutation) < size && !RunsOverDevices(axes))
    Reject(Rule::kPpermutePartialUnderVmap, listed);
}

}  // namespace

Array all_gather(const Array& x, const CollectiveAxes& axes, int64_t axis,
                 bool tiled) {
  return PlaceGathered(GatherGroup(x, axes), axis, tiled);
}

Array all_gather_invariant(const Array& x, const AxisNames& axes, int64_t axis,
                           bool tiled) {
  return PlaceGathered(GatherAll(x, axes, /*is_invariant=*/true), axis, tiled);
}

Array psum_scatter(const Array& x, const CollectiveAxes& axes,
                   int64_t scatter_dimension, bool tiled) {
  const int64_t axis = NormalizeAxis(scatter_dimension, x.ndim());
  const Rule size_differs = RunsOverDevices(axes)
                                ? Rule::kPsumScatterScatterSize
                                : Rule::kPsumScatterScatterSizeUnderVmap;
  RequireShares(x, axes, axis, tiled,
                tiled ? Rule::kPsumScatterTiledNotDivisible : size_differs);
  if (axes.groups.empty()) return OwnShare(psum(x, axes), axes, axis, tiled);
  return reduce_sum(OwnShare(GatherGroup(x, axes), axes, axis + 1, tiled), {0});
}

Array all_to_all(const Array& x, const CollectiveAxes& axes, int64_t split_axis,
                 int64_t concat_axis, bool tiled) {
  const int64_t axis = NormalizeAxis(split_axis, x.ndim());
  for (const Axes& group : axes.groups) {
    if (group.size() != axes.groups[0].size())
      Reject(Rule::kCollectiveGroupsUnequal,
             Format("one is {}, and another {}", FormatTuple(axes.groups[0]),
                    FormatTuple(group)));
  }
  RequireShares(
      x, axes, axis, tiled,
      tiled ? Rule::kAllToAllTiledNotDivisible : Rule::kAllToAllSplitSize);
  return PlaceGathered(OwnShare(GatherGroup(x, axes), axes, axis + 1, tiled),
                       concat_axis, tiled);
}

Array ppermute(const Array& x, const CollectiveAxes& axes,
               const Permutation& permutation) {
  CheckPermutation(axes, permutation);
  if (axes.names.size() > 1 && RunsOverDevices(axes)) {
    const Mesh mesh = AxisScope::BoundMesh();
    if (mesh.AxesAmong(axes.names) != axes.names)
      Reject(Rule::kPpermuteAxesOutOfOrder,
             Format("it names {}, on {}", axes.ToString(), mesh.ToString()));
  }
  const int64_t size = axis_size(axes);
  // A source that is out of range reads zeros.
  std::vector<Scalar> sources(size, size);
  for (const auto& [source, destination] : permutation)
    sources[destination] = source;
  return gather(GatherGroup(x, axes),
                OwnRow(array(sources, {size, 1}, DType::kInt32), axes),
                /*clamp=*/false);
}

}  // namespace tracespec::lax
