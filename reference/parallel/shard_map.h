// Running a function on each device of a mesh, on that device's block of the
// arguments.

#ifndef REFERENCE_PARALLEL_SHARD_MAP_H_
#define REFERENCE_PARALLEL_SHARD_MAP_H_

#include "reference/parallel/spec_tree.h"
#include "reference/parallel/specs.h"
#include "reference/parallel/topology.h"
#include "reference/tree/function.h"

namespace tracespec {

// A mesh, or whatever else a program gave as one. That fails only in a call.
struct GivenMesh {
  GivenMesh(Mesh mesh = {}) : mesh(mesh) {}
  explicit GivenMesh(Tree other) : other(std::move(other)) {}

  Mesh mesh;
  Tree other;
};

struct ShardMapOptions {
  // By default, that of set_mesh.
  GivenMesh mesh;
  SpecTree in_specs = SpecTree::Infer();
  SpecTree out_specs = P();
  // Checks that a result is the same along the axes that its spec leaves out.
  bool check_vma = true;
  // The mesh axes that it takes over. By default, all that are left.
  AxisNames axis_names = {};
  // Whether an argument that is split otherwise than its spec says is moved,
  // and not rejected.
  bool reshards = false;
};

Function ShardMap(Function f, ShardMapOptions options);

// A shard_map over one axis of the mesh that is set, with axes like vmap's in
// the place of specs. `in_axes` may be SpecTree::Infer().tree().
Function Smap(Function f, const Tree& in_axes, const Tree& out_axes,
              const AxisName& axis_name);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARD_MAP_H_
