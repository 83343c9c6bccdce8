#include "reference/parallel/jit_shardings.h"

#include <utility>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/parallel/constraint.h"
#include "reference/parallel/device_put.h"
#include "reference/parallel/shards.h"
#include "reference/parallel/topology.h"
#include "reference/tree/flatten.h"

namespace tracespec {
namespace {

// Each sharding is a constraint, at the start or the end of the traced program.
class ShardedCall final : public JitPlacement {
 public:
  explicit ShardedCall(JitShardings options) : options_(std::move(options)) {
    const auto& [in, out, device, uses_entered_mesh] = options_;
    if (device && (in || out))
      throw ValueError(
          "jit takes a device or a backend, or shardings, but not both");
    if (device) in_ = out_ = Box(SingleDeviceSharding(*device));
    if (in) in_ = in->tree();
    if (out) out_ = out->tree();
    if (in_.kind() == Tree::Kind::kList) in_ = Tree::Tuple(ChildrenOf(in_));
    RequireShardings(in_, "in_shardings");
    RequireShardings(out_, "out_shardings");
  }

  Tree key() const override {
    return Tree::Tuple({in_, out_, Box(options_.uses_entered_mesh),
                        Box(options_.in_shardings.has_value())});
  }

  FlatResult CallTraced(const FlatCall& call, ArraySpan leaves) const override {
    Arrays arguments(leaves);
    const Trees given = OfArguments(call);
    for (size_t i = 0; i < arguments.size(); ++i) {
      const MaybeSharding own =
          Checked(arguments[i], given[i], [&] { return call.DescribeLeaf(i); });
      // As in JAX, the function sees the type that the argument came with.
      if (own)
        arguments[i] =
            Constrained(arguments[i], {own->mesh, Trimmed(own->spec)});
    }
    const Tree result = call(arguments);
    FlatResult flat(call.function(), result);
    const Trees wanted = ShardingsOfLeaves(out_, result, "out_shardings");
    for (size_t i = 0; i < wanted.size(); ++i) {
      const MaybeSharding own = Checked(flat.leaves[i], wanted[i], [&] {
        return call.function().DescribeResult(PathToLeaf(result, i));
      });
      if (own)
        flat.leaves[i] = Constrained(flat.leaves[i], *own, /*retypes=*/true);
    }
    return flat;
  }

  Arrays Admit(const FlatCall& call) const override {
    Arrays leaves = call.leaves();
    const Trees given = OfArguments(call);
    for (size_t i = 0; i < leaves.size(); ++i) {
      Array& leaf = leaves[i];
      const PlacedArray* placed = leaf.placed();
      if (options_.device) {
        const bool is_elsewhere =
            placed && placed->mesh().devices() != std::vector{*options_.device};
        if (is_elsewhere || (leaf.tracer() && leaf.type()->is_array()))
          leaf = device_put(leaf, *options_.device);
        continue;
      }
      if (!placed) continue;
      const auto describe = [&] { return call.DescribeLeaf(i); };
      const MaybeSharding wanted = Checked(leaf, given[i], describe),
                          own = KnownShardingOf(leaf);
      if (!wanted || !own || AreEquivalent(*wanted, *own)) continue;
      Reject(Rule::kJitInShardingDiffers,
             Format("{} has {}\nbut in_shardings has {}", describe(),
                    own->ToString(), wanted->ToString()));
    }
    return leaves;
  }

  // A result's type shows a split that came from in_shardings only now.
  Tree Settle(const Tree& result) const override {
    if (!options_.in_shardings) return result;
    return MapLeaves(result, [](const Tree& leaf) -> Tree {
      const PlacedArray* placed =
          leaf.As<Array>() ? leaf.As<Array>()->placed() : nullptr;
      if (!placed || !placed->spec() ||
          ExplicitPart(placed->mesh(), *placed->spec()) ==
              placed->type().split())
        return leaf;
      return device_put(leaf.array(), *placed->spec(), placed->mesh());
    });
  }

 private:
  Trees OfArguments(const FlatCall& call) const {
    if (options_.in_shardings && !call.arguments().keywords.empty())
      throw ValueError(
          Format("with in_shardings, `{}` can't be given the keyword `{}`",
                 call.function().name(), call.arguments().keywords[0].first));
    Trees traced;
    for (const int64_t position : call.chosen())
      traced.push_back(call.arguments()[position]);
    return ShardingsOfLeaves(in_, Tree::Tuple(std::move(traced)),
                             "in_shardings");
  }

  MaybeSharding Checked(const Array& x, const Tree& leaf,
                        const Describe& describe) const {
    if (leaf.is_none() || x.type()->is_mutable()) return std::nullopt;
    if (x.type().composite())
      throw NotImplementedError(
          Format("{} is a {}, which jit can't give a sharding", describe(),
                 x.type().ToString()));
    if (AxisScope::BoundMesh())
      throw Unsupported("a jit with shardings inside a map over devices");
    Mesh mesh = CurrentConfig().mesh;
    if (!mesh && options_.uses_entered_mesh)
      mesh = CurrentConfig().entered_mesh;
    NamedSharding sharding = ShardingFor(x, leaf, mesh, describe);
    if (!sharding.mesh) return std::nullopt;
    RequireSplittable(sharding.mesh, sharding.spec, x.type(), describe);
    return sharding;
  }

  JitShardings options_;
  Tree in_, out_;
};

}  // namespace

Rc<const JitPlacement> Placement(JitShardings shardings) {
  return MakeRc<ShardedCall>(std::move(shardings));
}

}  // namespace tracespec
