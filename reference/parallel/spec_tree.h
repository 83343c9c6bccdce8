// The specs or shardings for a tree of arrays.

#ifndef REFERENCE_PARALLEL_SPEC_TREE_H_
#define REFERENCE_PARALLEL_SPEC_TREE_H_

#include <initializer_list>
#include <optional>

#include "reference/core/named_sharding.h"
#include "reference/tree/tree.h"

namespace tracespec {

// A tree prefix whose leaves are specs. From C++: `P("i")`, a HiPspec, a
// NamedSharding where that is allowed, or a tuple of these such as `{P("i"),
// P()}`. Among in_specs, `std::nullopt` passes an argument on as it is.
class SpecTree {
 public:
  SpecTree(PartitionSpec spec) : tree_(BoxSpec(std::move(spec))) {}
  SpecTree(NamedSharding sharding) : tree_(Box(std::move(sharding))) {}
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

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SPEC_TREE_H_
