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
  const DType common =
      leaves.empty() ? DType::kFloat32 : result_type(leaves).dtype;
  Arrays parts = {zeros({0}, common)};
  for (const Array& leaf : leaves) parts.push_back(ravel(astype(leaf, common)));
  const Array vector = concatenate(parts);
  const auto unravel = [structure = TreeDef(tree), types = TypesOf(leaves),
                        common, size = vector.size()](const Arguments& in) {
    const Array given = in[0].array();
    // Leaves of one dtype take that of the vector, so that a tangent fits too.
    const bool is_mixed = std::ranges::any_of(
        types, [&](const Type& type) { return type.dtype() != common; });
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
