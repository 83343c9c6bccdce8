#include "reference/parallel/blocks.h"

#include <algorithm>

#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

// An axis of the array, and a mesh axis that splits it. Outermost first.
using Cuts = std::vector<std::pair<int64_t, AxisName>>;

Cuts CutsOf(const PartitionSpec& spec) {
  Cuts cuts;
  for (size_t axis = 0; axis < spec.size(); ++axis) {
    for (const AxisName& name : spec[axis]) cuts.emplace_back(axis, name);
  }
  return cuts;
}

Array Join(const Mesh& mesh, Span<Cuts::value_type> cuts, ArraySpan blocks) {
  if (cuts.empty()) return blocks[0];
  const auto& [axis, name] = cuts[0];
  Arrays parts;
  for (int64_t i = 0; i < AxisSize(mesh, name); ++i)
    parts.push_back(Join(mesh, cuts.subspan(1),
                         blocks.subspan(i * DeviceStride(mesh, name))));
  return lax::concatenate(parts, axis);
}

}  // namespace

Type BlockType(const Mesh& mesh, const PartitionSpec& spec, const Type& whole) {
  Shape shape = whole.shape();
  for (const auto& [axis, name] : CutsOf(spec))
    shape[axis] /= AxisSize(mesh, name);
  return whole.WithShape(shape);
}

Type WholeType(const Mesh& mesh, const PartitionSpec& spec, const Type& block) {
  Shape shape = block.shape();
  for (const auto& [axis, name] : CutsOf(spec))
    shape[axis] *= AxisSize(mesh, name);
  return block.WithShape(shape);
}

Array BlockOf(const Device& device, const PartitionSpec& spec,
              const Array& whole) {
  Array block = whole;
  for (const auto& [axis, name] : CutsOf(spec)) {
    const int64_t size = block.shape()[axis] / AxisSize(device.mesh, name),
                  start = size * device.Coordinate(name);
    block = lax::slice_in_dim(block, start, start + size, axis);
  }
  return block;
}

Array JoinBlocks(const Mesh& mesh, const PartitionSpec& spec,
                 ArraySpan blocks) {
  return Join(mesh, CutsOf(spec), blocks);
}

AxisNames UnsplitAxes(const Mesh& mesh, const PartitionSpec& spec) {
  const Cuts cuts = CutsOf(spec);
  AxisNames unsplit;
  for (const NamedAxis& axis : mesh) {
    if (std::ranges::count(cuts, axis.name, &Cuts::value_type::second) == 0)
      unsplit.push_back(axis.name);
  }
  return unsplit;
}

}  // namespace tracespec
