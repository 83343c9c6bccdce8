#include "reference/library/tree_utilities.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"
#include "reference/tree/prefix.h"

namespace tracespec {

Tree TreeTranspose(const TreeDef& outer, std::optional<TreeDef> inner,
                   const Tree& tree) {
  if (!inner) {
    MatchPrefix(outer.skeleton(), tree, NoneIs::kEmpty,
                [&](const Tree&, const Tree& subtree) {
                  if (!inner) inner.emplace(subtree);
                });
  }
  const Trees leaves = Leaves(tree);
  if (!inner || leaves.size() != outer.num_leaves() * inner->num_leaves())
    throw TypeError(Format("{} is no {} of {}", TreeDef(tree).ToString(),
                           outer.ToString(),
                           inner ? inner->ToString() : "anything"));
  return inner->Build([&](size_t within) {
    return outer.Build([&](size_t which) {
      return leaves[which * inner->num_leaves() + within];
    });
  });
}

RaveledTree ravel_pytree(const Tree& tree) {
  const Arrays leaves = ArraysOf(tree);
  // Each leaf must fit back in, so a weak one counts with its whole dtype.
  DType common = leaves.empty() ? DType::kFloat32 : leaves[0].dtype();
  for (const Array& leaf : leaves)
    common = Canonical(promote_types({common}, {leaf.dtype()}).dtype);
  const bool is_mixed = std::ranges::any_of(
      leaves, [&](const Array& leaf) { return leaf.dtype() != common; });
  Arrays parts;
  for (const Array& leaf : leaves)
    parts.push_back(ravel(is_mixed ? astype(leaf, common) : leaf));
  const Array vector = parts.empty() ? zeros({0}, common) : concatenate(parts);
  const auto unravel = [structure = TreeDef(tree), types = TypesOf(leaves),
                        common, is_mixed,
                        size = vector.size()](const Arguments& in) {
    const Array given = in[0].array();
    // Leaves of one dtype take that of the vector, so that a tangent fits too.
    if (is_mixed && given.dtype() != common)
      throw TypeError(
          Format("this tree was raveled to {}, but the vector is {}",
                 NameOf(common), given.type().ToString()));
    if (given.shape() != Shape{size})
      throw ValueError(Format("this tree has {}, but the vector is {}",
                              CountOf(size, "element"),
                              given.type().ToString()));
    Arrays pieces;
    int64_t start = 0;
    for (const Type& type : types) {
      const Array piece =
          lax::reshape(lax::slice_in_dim(given, start, start + type.size(), 0),
                       type.shape());
      pieces.push_back(is_mixed ? astype(piece, type.dtype()) : piece);
      start += type.size();
    }
    return structure.Unflatten(pieces);
  };
  return {vector, Function("unravel", unravel)};
}

}  // namespace tracespec
