// Saying how an array is split, in a program that never sees its blocks.

#ifndef REFERENCE_PARALLEL_CONSTRAINT_H_
#define REFERENCE_PARALLEL_CONSTRAINT_H_

#include <functional>
#include <string_view>

#include "reference/parallel/spec_tree.h"
#include "reference/parallel/specs.h"

namespace tracespec {

namespace lax {

// Splits each array along Auto axes. `shardings` is a prefix of the tree, and a
// bare spec refers to the mesh that is set.
Tree with_sharding_constraint(const Tree& x, const SpecTree& shardings);
Array with_sharding_constraint(const Array& x, const SpecTree& sharding);

}  // namespace lax

// The same along Explicit axes, which changes the type.
Array reshard(const Array& x, const SpecTree& sharding);

// JAX's `out_sharding=`: calls `f` as if no argument were split, so that no
// sharding rule can object, and reshards what it returns.
Array WithOutSharding(const std::function<Array(ArraySpan)>& f,
                      ArraySpan operands, const SpecTree& sharding);

// The primitive behind a constraint, with no checks. If it `retypes`, the type
// takes the sharding's Explicit part.
Array Constrained(const Array& x, const NamedSharding& sharding,
                  bool retypes = false);

// Throws unless each leaf is a spec or a NamedSharding.
void RequireShardings(const Tree& shardings, std::string_view option);
// For each leaf of `values`, its leaf of the prefix, which may be None.
Trees ShardingsOfLeaves(const Tree& shardings, const Tree& values,
                        std::string_view option);
// What such a leaf means for `x`. A bare spec is on `mesh`, which may be none.
NamedSharding ShardingFor(const Array& x, const Tree& leaf, Mesh mesh,
                          const Describe& describe);
// Throws if a spec of `user` names an axis that the batch is split over.
void RequireNoSpmdAxis(const NamedAxis& axis, const PartitionSpec& spec,
                       std::string_view user);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_CONSTRAINT_H_
