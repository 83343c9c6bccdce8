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

// The type of a device's block, and the way back. With `check_vma`, a block
// varies over the axes that it was cut along.
Type BlockType(const Mesh& mesh, bool check_vma, const Opaque& spec,
               const Type& whole);
Type WholeType(const Mesh& mesh, bool check_vma, const Opaque& spec,
               const Type& block);
// The axes along which the devices' blocks of that type may differ.
AxisNames DifferingAxes(const Mesh& mesh, bool check_vma, const Type& block);

Specs TangentSpecs(Specs specs);
Specs CotangentSpecs(Specs specs);
// One for each array that a value of the type lowers to.
std::vector<PartitionSpec> LoweredSpecs(const Opaque& spec, const Type& type);
// The mesh axes that `spec` leaves out, along which a block is repeated.
AxisNames UnsplitAxes(const Mesh& mesh, const Opaque& spec, const Type& type);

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
