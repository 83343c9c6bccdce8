#include "reference/parallel/shards.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/specs.h"
#include "reference/parallel/topology.h"

namespace tracespec {

NamedSharding ShardingOf(const Array& x) {
  if (!x.placed() && !x.buffer())
    throw AttributeError(Format(
        "a traced {} has no sharding; its type has one, which `typeof` gives",
        x.type().ToString()));
  if (x.placed()) {
    if (MaybeSharding known = KnownShardingOf(x)) return *std::move(known);
    throw Unsupported(
        "asking for a sharding that JAX's compiler would choose along Auto "
        "axes");
  }
  const Mesh mesh = x.type().mesh() ? x.type().mesh() : x.buffer()->made_on();
  if (!mesh) return SingleDeviceSharding(local_devices()[0]);
  return {mesh, mesh.is_explicit() ? Padded(x.type().split(), x.ndim())
                                   : x.type().split()};
}

bool IsCommitted(const Array& x) {
  return x.placed() || !ShardingOf(x).mesh.axes().empty();
}

bool AreEquivalent(const NamedSharding& a, const NamedSharding& b) {
  if (a.mesh.devices() != b.mesh.devices()) return false;
  const size_t rank = std::max(a.spec.size(), b.spec.size());
  const PartitionSpec left = Padded(a.spec, rank), right = Padded(b.spec, rank);
  for (size_t axis = 0; axis < rank; ++axis) {
    if (a.mesh.SizeOf(left[axis]) != b.mesh.SizeOf(right[axis])) return false;
    for (int64_t device = 0; device < a.mesh.size(); ++device) {
      if (a.mesh.Position(device, left[axis]) !=
          b.mesh.Position(device, right[axis]))
        return false;
    }
  }
  return true;
}

Shape ShardShape(const NamedSharding& sharding, const Shape& shape) {
  const auto& [mesh, spec] = sharding;
  if (!mesh) return shape;
  RequireSplittable(mesh, spec, Type(DType::kFloat32, shape),
                    [] { return "an array of that shape"; });
  Shape block = shape;
  for (size_t axis = 0; axis < spec.size(); ++axis)
    block[axis] /= mesh.SizeOf(spec[axis]);
  return block;
}

std::vector<Shape> ShardStarts(const NamedSharding& sharding,
                               const Shape& shape) {
  const auto& [mesh, spec] = sharding;
  if (!mesh || mesh.is_abstract())
    throw ValueError("a sharding on an abstract mesh has no devices");
  const Shape block = ShardShape(sharding, shape);
  std::vector<Shape> starts(mesh.size(), Shape(shape.size(), 0));
  for (int64_t device = 0; device < mesh.size(); ++device) {
    for (size_t axis = 0; axis < spec.size(); ++axis)
      starts[device][axis] = mesh.Position(device, spec[axis]) * block[axis];
  }
  return starts;
}

Arrays addressable_shards(const Array& x) {
  const auto [mesh, spec] = ShardingOf(x);
  if (mesh.axes().empty()) return {x};
  const TraceScope at_once(EvalTrace());
  Arrays blocks = Blocks(mesh, spec).Held(x);
  for (size_t i = 0; i < blocks.size(); ++i)
    blocks[i] =
        Placed(OnHost(blocks[i]), SingleDeviceSharding(mesh.devices()[i]).mesh,
               std::nullopt);
  return blocks;
}

Array make_array_from_single_device_arrays(const Shape& shape,
                                           const NamedSharding& sharding,
                                           ArraySpan blocks) {
  const auto& [mesh, spec] = sharding;
  const size_t count = ShardStarts(sharding, shape).size();
  if (blocks.size() != count)
    throw ValueError(Format("{} needs {}, but is given {}", sharding.ToString(),
                            CountOf(count, "block"), blocks.size()));
  const Type block(blocks[0].dtype(), ShardShape(sharding, shape));
  Arrays own(count);
  for (size_t i = 0; i < count; ++i) {
    RequireUntraced(blocks[i], Rule::kTracerToNumber,
                    "making an array from blocks");
    if (blocks[i].dtype() != block.dtype() ||
        blocks[i].shape() != block.shape())
      throw ValueError(
          Format("block {} does not fit an array of the shape {} with {}", i,
                 FormatTuple(shape), sharding.ToString()) +
          ExpectedAndGot(block.ToString(), blocks[i].type().ToString()));
    // A block that is on a device is that device's, wherever it is listed.
    size_t device = i;
    if (const PlacedArray* placed = blocks[i].placed();
        placed && placed->mesh().size() == 1)
      device = std::ranges::find(mesh.devices(), placed->mesh().devices()[0]) -
               mesh.devices().begin();
    if (device == count || !own[device].is_null())
      throw ValueError(
          Format("{} needs one block on each of its devices, and block {} is "
                 "on no further one",
                 sharding.ToString(), i));
    own[device] = Retyped(Unplaced(blocks[i]), block);
  }
  return Blocks(mesh, spec)
      .Join(block.WithShape(shape).WithSplit(mesh, ExplicitPart(mesh, spec)),
            own, spec);
}

Array make_array_from_callback(
    const Shape& shape, const NamedSharding& sharding,
    const std::function<Array(const Shape& start)>& block) {
  const bool is_whole = ShardShape(sharding, shape) == shape;
  Arrays blocks;
  for (const Shape& start : ShardStarts(sharding, shape))
    blocks.push_back(is_whole && !blocks.empty() ? Array(blocks[0])
                                                 : Unplaced(block(start)));
  return make_array_from_single_device_arrays(shape, sharding, blocks);
}

}  // namespace tracespec
