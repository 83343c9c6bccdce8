#include "reference/hijax/batch_helpers.h"

#include "reference/arguments/mapped_axes.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/hijax/checks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

enum class HasBatch : bool { kNotYet, kAlready };

Type TypeOfLeaf(const Tree& leaf) {
  if (const auto* type = leaf.As<Type>()) return *type;
  return leaf.As<Zero>() ? leaf.As<Zero>()->type : leaf.array().type();
}

// Replaces each leaf of `tree` with `f` of it and of its checked axis. `name`
// is what messages call `dims`.
Tree MapWithDims(const NamedAxis& axis, const Tree& tree, HasBatch has_batch,
                 const Tree& dims, std::string_view name,
                 const std::function<Tree(const Tree&, const BatchDim&)>& f) {
  RequireAxesOrSpecs(dims, name, Rule::kVmapInAxesLeafType);
  std::vector<Tree> flat;
  if (const auto mismatch = BroadcastPrefix(WithContainersOf(tree, dims), tree,
                                            NoneIs::kLeaf, flat))
    throw ValueError(mismatch->Explain(name, "the tree that it describes"));
  size_t next = 0;
  return MapLeaves(tree, [&](const Tree& leaf) {
    const size_t i = next++;
    if (flat[i].is_none()) return f(leaf, kUnbatched);
    const BatchDim given = DimFromTree(flat[i]);
    const Type type = TypeOfLeaf(leaf);
    RequireAxisOfKind(type, given, name,
                      [&] { return "the value" + PathToLeaf(tree, i); });
    if (given.spec()) return f(leaf, given);
    const bool is_there = has_batch == HasBatch::kAlready;
    const std::optional<int64_t> dim =
        AxisWithin(given, type.ndim() + (is_there ? 0 : 1));
    if (!dim || (is_there && type.shape()[*dim] != axis.size))
      throw ValueError(
          Format("{} has {} for a {}, where a batch of {} can't lie", name,
                 int64_t{given}, type.ToString(), axis.size));
    return f(leaf, *dim);
  });
}

}  // namespace

Tree UnmapTypes(const NamedAxis& axis, const Tree& types, const Tree& dims) {
  return MapWithDims(axis, types, HasBatch::kNotYet, dims, "dims",
                     [&](const Tree& leaf, const BatchDim& dim) -> Tree {
                       return TypeOfLeaf(leaf).WithBatch(dim, axis.size);
                     });
}

Tree BatchDimsAtFront(const NamedAxis& axis, const Tree& values,
                      const Tree& dims) {
  return MapWithDims(axis, values, HasBatch::kAlready, dims, "dims",
                     [&](const Tree& leaf, const BatchDim& dim) -> Tree {
                       return BatchInFront(axis, {{leaf.array()}, {dim}})[0];
                     });
}

Tree VmapRule(const NamedAxis& axis, const Function& f,
              const std::vector<Tree>& args, const Tree& in_dims,
              const Tree& out_dims, bool sums) {
  BatchTrace trace({"vmap", f.opaque()}, axis);
  const Tree elements = MapWithDims(
      axis, Tree::Tuple(args), HasBatch::kAlready, in_dims, "in_axes",
      [&](const Tree& leaf, const BatchDim& dim) -> Tree {
        if (dim == kUnbatched) return leaf;
        if (const auto* zero = leaf.As<Zero>())
          return Zero{zero->type.WithoutBatch(dim, axis.size)};
        return trace.Wrap(leaf.array(), dim);
      });
  const Tree result = trace.Run([&] {
    return f({{elements.children().begin(), elements.children().end()}});
  });
  return MapWithDims(axis, result, HasBatch::kNotYet, out_dims, "out_axes",
                     [&](const Tree& leaf, const BatchDim& to) -> Tree {
                       if (const auto* zero = leaf.As<Zero>())
                         return Zero{zero->type.WithBatch(to, axis.size)};
                       if (to == kUnbatched && !leaf.As<Array>()) return leaf;
                       const auto [values, from] = trace.Unwrap({leaf.array()});
                       if (to != kUnbatched || (sums && from[0] != kUnbatched))
                         return MoveOrSumBatch(axis, values[0], from[0], to);
                       if (AllRepeatedOrUnbatched(from))
                         return WithoutRepeats(values[0], from[0]);
                       Reject(Rule::kVmapBatchedOutputUnmapped,
                              Format("out_axes has None for a result of `{}`, "
                                     "a {} that depends on a mapped argument",
                                     f.name(), leaf.array().type().ToString()));
                     });
}

}  // namespace tracespec
