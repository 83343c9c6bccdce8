// Takes a result out of the reference's own types.

#ifndef CONFORMANCE_RUNNER_FROM_TREE_H_
#define CONFORMANCE_RUNNER_FROM_TREE_H_

#include "conformance/runner/value_tree.h"
#include "reference/tree/tree.h"

namespace tracespec::runner {

// Throws std::runtime_error for a leaf that is no concrete array, number or
// string.
ValueTree FromTree(const Tree& tree);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_FROM_TREE_H_
