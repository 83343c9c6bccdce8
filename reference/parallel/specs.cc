#include "reference/parallel/specs.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/masks.h"

namespace tracespec {
namespace {

const PartitionSpec& ArraySpec(const Opaque& spec, const Type& type) {
  if (const PartitionSpec* plain = UnboxSpec(spec)) return *plain;
  throw TypeError(Format("a {} takes a PartitionSpec, but has the spec {}",
                         type.ToString(), spec->Repr()));
}

Specs Derived(Specs specs, Opaque (HiPspec::*derive)() const) {
  for (Opaque& spec : specs) {
    if (const auto* own = spec.As<HiPspec>()) spec = (own->*derive)();
  }
  return specs;
}

// A HiType's methods are told only of the mesh.
const HiType* AsHiTypeIn(const DeviceMap& map, const Type& type) {
  const auto* own = type.As<HiType>();
  if (own && (!map.has_all_axes() || map.is_nested))
    throw Unsupported(
        Format("passing a {} into or out of a shard_map over only some axes",
               type.ToString()));
  return own;
}

}  // namespace

bool DeviceMap::Has(const AxisName& axis) const {
  return std::ranges::count(axes, axis) > 0;
}

Type BlockType(const DeviceMap& map, const Opaque& spec, const Type& whole) {
  if (!spec) return whole;
  if (const HiType* own = AsHiTypeIn(map, whole))
    return own->shard(map.mesh, map.check_vma, spec);
  const PartitionSpec& split = ArraySpec(spec, whole);
  RequireSplittable(map.mesh, split, whole,
                    [] { return "a part of an argument"; });
  Shape shape = whole.shape();
  for (size_t axis = 0; axis < split.size(); ++axis)
    shape[axis] /= map.mesh.SizeOf(split[axis]);
  return {
      whole.dtype(), shape, whole.weak_type(),
      Sharding::Make(
          map.mesh, Restricted(whole.split(), map.mesh.AxesBesides(map.axes)),
          Joined(whole.varying(), map.check_vma ? AxesIn(split) : AxisNames()),
          whole.diverges())};
}

Type WholeType(const DeviceMap& map, const Opaque& spec, const Type& block) {
  if (!spec) return block;
  if (const HiType* own = AsHiTypeIn(map, block))
    return own->unshard(map.mesh, map.check_vma, spec);
  const PartitionSpec& split = ArraySpec(spec, block);
  RequireSpecWithinRank(split, block, Rule::kShardMapOutSpecTooLong,
                        [] { return "a part of a result"; });
  Shape shape = block.shape();
  for (size_t axis = 0; axis < split.size(); ++axis)
    shape[axis] *= map.mesh.SizeOf(split[axis]);
  return {block.dtype(), shape, block.weak_type(),
          Sharding::Make(map.mesh,
                         ExplicitPart(map.mesh, SplitFurther(split, block)),
                         Besides(block.varying(), map.axes), block.diverges())};
}

PartitionSpec SplitFurther(PartitionSpec spec, const Type& block) {
  const PartitionSpec& inner = block.split();
  spec.resize(std::max(spec.size(), inner.size()));
  for (size_t axis = 0; axis < inner.size(); ++axis)
    spec[axis] = Joined(spec[axis], inner[axis]);
  return spec;
}

AxisNames DifferingAxes(const DeviceMap& map, const Type& block) {
  return map.check_vma ? Besides(map.axes, Besides(map.axes, block.varying()))
                       : map.axes;
}

Specs TangentSpecs(Specs specs) {
  return Derived(std::move(specs), &HiPspec::to_tangent_spec);
}

Specs CotangentSpecs(Specs specs) {
  return Derived(std::move(specs), &HiPspec::to_ct_spec);
}

std::vector<PartitionSpec> LoweredSpecs(const Opaque& spec, const Type& type) {
  const size_t count = type->Lower().size();
  if (!spec) return std::vector<PartitionSpec>(count);
  const auto* own = type.composite() ? spec.As<HiPspec>() : nullptr;
  std::vector<PartitionSpec> lowered =
      own ? own->to_lo() : std::vector(1, ArraySpec(spec, type));
  if (lowered.size() == count) return lowered;
  throw ValueError(Format("a {} is made of {}, but {} has specs for {}",
                          type.ToString(), CountOf(count, "array"),
                          spec->Repr(), lowered.size()));
}

AxisNames UnsplitAxes(const DeviceMap& map, const Opaque& spec,
                      const Type& type) {
  PartitionSpec of_parts;
  for (const PartitionSpec& part : LoweredSpecs(spec, type))
    of_parts.push_back(AxesIn(part));
  return Besides(map.axes, AxesIn(of_parts));
}

void RequireSpecOfMesh(const Mesh& mesh, const PartitionSpec& spec,
                       const Describe& describe) {
  const AxisNames names = AxesIn(spec);
  for (const AxisName& name : names) {
    if (!mesh.Has(name)) {
      Reject(Rule::kShardMapSpecUnknownAxis,
             Format("{} is {}\nbut {} has no axis '{}'", describe(),
                    ToString(spec), mesh.ToString(), name));
    }
    if (std::ranges::count(names, name) > 1) {
      Reject(Rule::kShardMapSpecRepeatsAxis,
             Format("{} is {}, which has '{}' twice", describe(),
                    ToString(spec), name));
    }
  }
}

void RequireSpecWithinRank(const PartitionSpec& spec, const Type& type,
                           Rule rule, const Describe& describe) {
  if (std::ssize(spec) <= type.ndim()) return;
  Reject(rule,
         Format("{} is {}, with {}\nbut its spec {} has {}", describe(),
                type.ToString(), CountOf(type.ndim(), "axis", "axes"),
                ToString(spec), CountOf(spec.size(), "entry", "entries")));
}

void RequireSplittable(const Mesh& mesh, const PartitionSpec& spec,
                       const Type& type, const Describe& describe) {
  RequireSpecWithinRank(spec, type, Rule::kShardMapInSpecTooLong, describe);
  for (size_t axis = 0; axis < spec.size(); ++axis) {
    const int64_t parts = mesh.SizeOf(spec[axis]);
    if (type.shape()[axis] % parts == 0) continue;
    Reject(Rule::kShardMapNotDivisible,
           Format("{} is {}, with the size {} along axis {}\nbut {} cuts that "
                  "axis into {} parts",
                  describe(), type.ToString(), type.shape()[axis], axis,
                  ToString(spec), parts));
  }
}

}  // namespace tracespec
