// jax.tree.transpose and jax.flatten_util.

#ifndef REFERENCE_LIBRARY_TREE_UTILITIES_H_
#define REFERENCE_LIBRARY_TREE_UTILITIES_H_

#include <optional>

#include "reference/tree/flatten.h"
#include "reference/tree/function.h"

namespace tracespec {

// From an `outer` of `inner`s to an `inner` of `outer`s. With no inner
// structure, it is that of the first.
Tree TreeTranspose(const TreeDef& outer, std::optional<TreeDef> inner,
                   const Tree& tree);

struct RaveledTree {
  Array vector;      // All the elements, in their common dtype.
  Function unravel;  // From such a vector to such a tree.
};
RaveledTree ravel_pytree(const Tree& tree);

}  // namespace tracespec

#endif  // REFERENCE_LIBRARY_TREE_UTILITIES_H_
