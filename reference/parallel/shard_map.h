// Running a function on each device of a mesh, on that device's block of the
// arguments.

#ifndef REFERENCE_PARALLEL_SHARD_MAP_H_
#define REFERENCE_PARALLEL_SHARD_MAP_H_

#include <initializer_list>
#include <optional>

#include "reference/parallel/specs.h"
#include "reference/parallel/topology.h"
#include "reference/tree/function.h"

namespace tracespec {

// A tree prefix whose leaves are specs. From C++: `P("i")`, a HiPspec, or a
// tuple of these such as `{P("i"), P()}`. Among in_specs, `std::nullopt` passes
// an argument on as it is.
class SpecTree {
 public:
  SpecTree(PartitionSpec spec) : tree_(BoxSpec(std::move(spec))) {}
  SpecTree(Opaque spec) : tree_(std::move(spec)) {}
  SpecTree(std::nullopt_t) {}
  SpecTree(std::initializer_list<SpecTree> items);
  SpecTree(Tree tree) : tree_(std::move(tree)) {}

  // As in_specs: each argument as its type says that it is split.
  static SpecTree Infer();

  const Tree& tree() const { return tree_; }

 private:
  Tree tree_;
};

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
};

Function ShardMap(Function f, ShardMapOptions options);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARD_MAP_H_
