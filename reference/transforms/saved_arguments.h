// A pullback without the arguments that it saved, for a caller who would rather
// fetch them again than keep them.

#ifndef REFERENCE_TRANSFORMS_SAVED_ARGUMENTS_H_
#define REFERENCE_TRANSFORMS_SAVED_ARGUMENTS_H_

#include <optional>
#include <vector>

#include "reference/core/primitive_hooks.h"
#include "reference/tree/function.h"

namespace tracespec {

struct PullbackParts {
  Opaque definition;
  // For each residual, the leaf of the primals that it simply is, if any.
  std::vector<std::optional<int64_t>> sources;
  Arrays others;  // The residuals that have no source.
};

// `pullback` is what Vjp gave for `primals`.
PullbackParts TakeApart(const Function& pullback, ArraySpan primals);

// `primals` has an item for each leaf. Those that are sources must be arrays.
Function PutTogether(const PullbackParts& parts, const Trees& primals);

// vjp's saveable_args, as a flag for each leaf of `primals`. A tuple may stand
// for any container with as many items.
Mask SaveableLeaves(const Tree& saveable_args, const Tree& primals);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_SAVED_ARGUMENTS_H_
