// What a spec means for a type. As an object, a spec is a BoxSpec, a HiPspec,
// or empty, which gives every device the whole of any value.

#ifndef REFERENCE_PARALLEL_SPECS_H_
#define REFERENCE_PARALLEL_SPECS_H_

#include <functional>
#include <string>
#include <vector>

#include "reference/core/type.h"
#include "reference/rules/rules.h"

namespace tracespec {

using Specs = std::vector<Opaque>;

// The devices that a body runs on.
struct DeviceMap {
  bool Has(const AxisName& axis) const;
  bool has_all_axes() const { return axes.size() == mesh.axes().size(); }

  Mesh mesh;
  // Whether its types say which values vary between devices. If they don't, a
  // result that is not split stands for the mean over the devices.
  bool check_vma;
  // Those that it takes over, in the mesh's order. Along the others, every
  // device does the same work on the whole of a value.
  AxisNames axes = mesh.axis_names();
  // Whether it is inside another map, which has started the devices already.
  bool is_nested = false;
};

// The type of a device's block, and the way back. With `check_vma`, a block
// varies over the axes that it was cut along.
Type BlockType(const DeviceMap& map, const Opaque& spec, const Type& whole);
Type WholeType(const DeviceMap& map, const Opaque& spec, const Type& block);
// The same for a map over all axes, as a HiType's methods are told of it.
inline Type BlockType(const Mesh& mesh, bool check_vma, const Opaque& spec,
                      const Type& whole) {
  return BlockType({mesh, check_vma}, spec, whole);
}
inline Type WholeType(const Mesh& mesh, bool check_vma, const Opaque& spec,
                      const Type& block) {
  return WholeType({mesh, check_vma}, spec, block);
}
// `spec`, and inside each of its entries the split that `block` has.
PartitionSpec SplitFurther(PartitionSpec spec, const Type& block);
// The map's axes along which the devices' blocks of that type may differ.
AxisNames DifferingAxes(const DeviceMap& map, const Type& block);

Specs TangentSpecs(Specs specs);
Specs CotangentSpecs(Specs specs);
// One for each array that a value of the type lowers to.
std::vector<PartitionSpec> LoweredSpecs(const Opaque& spec, const Type& type);
// The map's axes that `spec` leaves out, along which a block is repeated.
AxisNames UnsplitAxes(const DeviceMap& map, const Opaque& spec,
                      const Type& type);

// These throw unless the spec suits the mesh, or an array to be split.
// `describe()` says where the spec was given, or which array that is.
using Describe = std::function<std::string()>;
void RequireSpecOfMesh(const Mesh& mesh, const PartitionSpec& spec,
                       const Describe& describe);
void RequireSpecWithinRank(const PartitionSpec& spec, const Type& type,
                           Rule rule, const Describe& describe);
void RequireSplittable(const Mesh& mesh, const PartitionSpec& spec,
                       const Type& type, const Describe& describe);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SPECS_H_
