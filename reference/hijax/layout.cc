#include "reference/hijax/layout.h"

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

// A user's class need not be able to hold flags or axes, so it becomes a tuple.
Tree WithPlainContainers(const Tree& tree) {
  if (tree.is_leaf() || tree.is_none()) return tree;
  std::vector<Tree> items;
  items.reserve(tree.size());
  for (const Tree& item : tree.children())
    items.push_back(WithPlainContainers(item));
  return tree.kind() == Tree::Kind::kList || tree.kind() == Tree::Kind::kDict
             ? tree.WithChildren(std::move(items))
             : Tree::Tuple(std::move(items));
}

}  // namespace

Layout::Layout(const Tree& tree) : structure(tree) {
  ForEachLeaf(tree, [&](const Tree& leaf) {
    if (!leaf.As<Type>())
      throw TypeError(Format("a HiPrim must declare types, but declares {}",
                             leaf.Describe()));
    types.push_back(*leaf.As<Type>());
  });
}

Tree Layout::TangentTree(ArraySpan tangents) const {
  return structure.Build([&](size_t i) {
    return tangents[i].is_null() ? Tree(Zero{types[i]->Tangent()})
                                 : tangents[i];
  });
}

Tree Layout::CotangentTree(ArraySpan cotangents) const {
  return structure.Build([&](size_t i) {
    return cotangents[i].is_null() ? Tree(Zero{CotangentOfPrimal(types[i])})
                                   : cotangents[i];
  });
}

Tree Layout::FlagTree(const Mask& flags) const {
  return NoteTree(
      [&](size_t i) { return Tree(Scalar(static_cast<bool>(flags[i]))); });
}

Tree Layout::NoteTree(FunctionRef<Tree(size_t)> note) const {
  const Tree notes = structure.Build(note);
  return IsOn(Switch::kContainersMatchByLength) ? WithPlainContainers(notes)
                                                : notes;
}

}  // namespace tracespec
