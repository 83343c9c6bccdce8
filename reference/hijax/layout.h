// The structure and the leaves' types of a HiPrim's arguments or results.

#ifndef REFERENCE_HIJAX_LAYOUT_H_
#define REFERENCE_HIJAX_LAYOUT_H_

#include "reference/base/function_ref.h"
#include "reference/core/primitive.h"
#include "reference/tree/flatten.h"

namespace tracespec {

struct Layout {
  Layout() = default;
  // The leaves of `tree` are types.
  explicit Layout(const Tree& tree);
  Layout(TreeDef structure, Types types)
      : structure(std::move(structure)), types(std::move(types)) {}

  // A tree of this structure in which each null tangent is a Zero.
  Tree TangentTree(ArraySpan tangents) const;
  Tree CotangentTree(ArraySpan cotangents) const;
  Tree FlagTree(const Mask& flags) const;
  // A tree that says something about each leaf, which `note(i)` makes.
  Tree NoteTree(FunctionRef<Tree(size_t)> note) const;

  TreeDef structure;
  Types types;
};

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_LAYOUT_H_
