// For writing a HiPrim's batch rule. Each `dims` is a prefix of its tree, in
// which any container stands for another of its length. Its leaves are axes,
// MappingSpecs or None.

#ifndef REFERENCE_HIJAX_BATCH_HELPERS_H_
#define REFERENCE_HIJAX_BATCH_HELPERS_H_

#include <vector>

#include "reference/base/axis_scope.h"
#include "reference/tree/function.h"

namespace tracespec {

// JAX's unmap_avals: a tree of types, with the batch in each.
Tree UnmapTypes(const NamedAxis& axis, const Tree& types, const Tree& dims);

// JAX's bdims_at_front: every leaf with its batch first. One that has none is
// repeated.
Tree BatchDimsAtFront(const NamedAxis& axis, const Tree& values,
                      const Tree& dims);

// JAX's vmap_rule: calls the vmap of `f` over the axis that a rule was given.
// A Zero passes in and out. With `sums`, a batched result whose `out_dims` is
// None is summed over the batch, as the cotangent of an unbatched value is.
Tree VmapRule(const NamedAxis& axis, const Function& f,
              const std::vector<Tree>& args, const Tree& in_dims,
              const Tree& out_dims, bool sums = false);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_BATCH_HELPERS_H_
