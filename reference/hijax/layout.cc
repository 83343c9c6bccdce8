#include "reference/hijax/layout.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

Layout::Layout(const Tree& tree) : structure(tree) {
  for (const Tree& leaf : Leaves(tree)) {
    if (!leaf.As<Type>())
      throw TypeError(Format("a HiPrim must declare types, but declares {}",
                             leaf.Describe()));
    types.push_back(*leaf.As<Type>());
  }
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
  return structure.Build(
      [&](size_t i) { return Tree(Scalar(static_cast<bool>(flags[i]))); });
}

}  // namespace tracespec
