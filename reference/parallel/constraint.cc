#include "reference/parallel/constraint.h"

#include <algorithm>
#include <utility>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/parallel/device_put.h"
#include "reference/parallel/topology.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/flatten.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

// It changes no number, and a compiled program drops it. All that is left of it
// is the label that PlaceResults gives to a concrete result.
class Constraint final : public Primitive {
 public:
  // Along the `open` axes, which are those of batches, the operand stays as it
  // is.
  Constraint(NamedSharding sharding, bool retypes, Mask open = {})
      : sharding_(std::move(sharding)),
        retypes_(retypes),
        open_(std::move(open)) {}

  std::string_view name() const override { return "sharding_constraint"; }
  std::string ParamsToString() const override { return sharding_.ToString(); }
  Span<Mesh> meshes() const override { return {&sharding_.mesh, 1}; }
  bool NeedsOperandInPlace(size_t) const override { return true; }

  Types InferTypes(const OperandTypes& operands) const override {
    const auto& [mesh, spec] = sharding_;
    if (!retypes_) return {operands[0]};
    return {operands[0].WithSplit(mesh.axes().empty() ? Mesh() : mesh,
                                  ExplicitPart(mesh, spec))};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return {WithoutLiteral(
        Retyped(Unplaced(operands[0]), InferTypes(operands)[0]))};
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Arrays{
        lax::WithSharding(operands[0], InferTypes(operands)[0].sharding())};
  }

  MaybeShardings PlaceResults(const MaybeShardings& operands) const override {
    const MaybeSharding& before = operands[0];
    if (open_.empty() || (before && !before->is_split())) return {sharding_};
    if (!before || before->mesh != sharding_.mesh) return MaybeShardings(1);
    PartitionSpec spec = Padded(sharding_.spec, open_.size());
    for (size_t axis = 0; axis < std::min(open_.size(), before->spec.size());
         ++axis) {
      if (open_[axis])
        spec[axis] = Besides(before->spec[axis], AxesIn(sharding_.spec));
    }
    return {NamedSharding{sharding_.mesh, Trimmed(spec)}};
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(Bind(*this, cotangents)[0]);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const Mesh& mesh = sharding_.mesh;
    RequireNoSpmdAxis(axis, sharding_.spec, "with_sharding_constraint");
    const int64_t dim = operands.dims[0], rank = operands.values[0].ndim() - 1;
    PartitionSpec spec = Padded(sharding_.spec, rank);
    spec.insert(spec.begin() + dim,
                mesh.axes().empty() ? AxisNames() : axis.spmd_axes);
    RequireSpecOfMesh(mesh, spec,
                      [] { return "the spec with spmd_axis_name"; });
    // Types know nothing of how a batch is split.
    spec[dim] = Besides(spec[dim], mesh.AxesOfType(AxisType::kExplicit));
    Mask open = open_;
    open.resize(rank);
    open.insert(dim, spec[dim].empty());
    return {Bind(*MakeRc<Constraint>(NamedSharding{mesh, Trimmed(spec)},
                                     retypes_, open),
                 operands.values),
            operands.dims};
  }

 private:
  NamedSharding sharding_;
  bool retypes_;
  Mask open_;
};

const NamedSharding* UnboxSharding(const Tree& leaf) {
  const auto* boxed = leaf.As<Opaque>()
                          ? leaf.As<Opaque>()->As<Boxed<NamedSharding>>()
                          : nullptr;
  return boxed ? &boxed->value : nullptr;
}

const PartitionSpec* SpecAt(const Tree& leaf) {
  return leaf.As<Opaque>() ? UnboxSpec(*leaf.As<Opaque>()) : nullptr;
}

// The axes of that type that no enclosing map has taken over.
AxisNames FreeAxes(const Mesh& mesh, AxisType type) {
  return mesh ? Besides(mesh.AxesOfType(type), AxisScope::ManualAxes())
              : AxisNames();
}

Array ConstrainLeaf(const Array& x, const Tree& leaf) {
  const auto describe = [] {
    return "the argument of with_sharding_constraint";
  };
  if (leaf.is_none())
    throw ValueError("with_sharding_constraint can't have None as a sharding");
  if (x.type().composite())
    throw NotImplementedError(Format(
        "with_sharding_constraint can't split a {}", x.type().ToString()));
  const Mesh context = ContextMesh();
  NamedSharding sharding = ShardingFor(
      x, leaf, context ? context : CurrentConfig().entered_mesh, describe);
  if (!sharding.mesh) return x;
  if (FreeAxes(context, AxisType::kAuto).empty() &&
      !FreeAxes(context, AxisType::kExplicit).empty()) {
    if (Trimmed(sharding.spec) == x.type().split()) return x;
    Reject(Rule::kShardingConstraintDiffers,
           Format("the array is {}\nbut the constraint is {}",
                  x.type().ToString(), ToString(sharding.spec)));
  }
  for (const AxisName& name :
       Besides(AxesIn(sharding.spec), FreeAxes(sharding.mesh, AxisType::kAuto)))
    Reject(Rule::kShardingConstraintNotAuto,
           Format("{} names '{}', which is not one", ToString(sharding.spec),
                  name));
  if (!CurrentTrace().IsStaged()) {
    RequireSplittable(sharding.mesh, sharding.spec, x.type(), describe);
    return Constrained(x, sharding, /*retypes=*/true);
  }
  // Inside a compiled program the blocks may be uneven, but no result's are.
  sharding.spec = Trimmed(sharding.spec);
  for (size_t axis = 0; axis < sharding.spec.size(); ++axis) {
    if (x.shape()[axis] % sharding.mesh.SizeOf(sharding.spec[axis]) != 0)
      sharding.spec[axis].clear();
  }
  return Constrained(x, {sharding.mesh, Trimmed(sharding.spec)},
                     /*retypes=*/true);
}

}  // namespace

Array Constrained(const Array& x, const NamedSharding& sharding, bool retypes) {
  return Bind(*MakeRc<Constraint>(sharding, retypes), {x})[0];
}

void RequireShardings(const Tree& shardings, std::string_view option) {
  const Trees leaves = Leaves(shardings);
  for (size_t i = 0; i < leaves.size(); ++i) {
    if (SpecAt(leaves[i]) || UnboxSharding(leaves[i])) continue;
    Reject(Rule::kShardingLeafType,
           Format("{}{} is {}", option, PathToLeaf(shardings, i),
                  leaves[i].Describe()));
  }
}

Trees ShardingsOfLeaves(const Tree& shardings, const Tree& values,
                        std::string_view option) {
  Trees found;
  if (const auto mismatch =
          BroadcastPrefix(shardings, values, NoneIs::kLeaf, found))
    Reject(Rule::kShardingNotPrefix,
           mismatch->Explain(option, "the tree of arrays"));
  return found;
}

NamedSharding ShardingFor(const Array& x, const Tree& leaf, Mesh mesh,
                          const Describe& describe) {
  const PartitionSpec* bare = SpecAt(leaf);
  if (bare && !mesh)
    Reject(Rule::kShardingSpecWithoutMesh,
           Format("{} has {}", describe(), ToString(*bare)));
  NamedSharding sharding =
      bare ? NamedSharding{mesh, *bare} : *UnboxSharding(leaf);
  // That of a type which is not split has no mesh.
  if (!sharding.mesh) sharding.mesh = mesh;
  if (!sharding.mesh) return sharding;
  sharding.mesh = WithDevices(sharding.mesh, {x});
  RequireSpecOfMesh(sharding.mesh, sharding.spec,
                    [&] { return "the spec of " + describe(); });
  RequireSpecWithinRank(sharding.spec, x.type(), Rule::kShardingSpecBeyondRank,
                        describe);
  return sharding;
}

void RequireNoSpmdAxis(const NamedAxis& axis, const PartitionSpec& spec,
                       std::string_view user) {
  for (const AxisName& name : AxesIn(Restricted(spec, axis.spmd_axes)))
    Reject(Rule::kShardingSpmdAxisInSpec,
           Format("the batch is split over '{}', but {} has {}", name, user,
                  ToString(spec)));
}

Tree lax::with_sharding_constraint(const Tree& x, const SpecTree& shardings) {
  RequireShardings(shardings.tree(), "shardings");
  const Trees leaves = ShardingsOfLeaves(shardings.tree(), x, "shardings");
  size_t next = 0;
  return MapLeaves(x, [&](const Tree& leaf) {
    return ConstrainLeaf(leaf.array(), leaves[next++]);
  });
}

Array lax::with_sharding_constraint(const Array& x, const SpecTree& sharding) {
  return with_sharding_constraint(Tree(x), sharding).array();
}

Array reshard(const Array& x, const SpecTree& sharding) {
  const Tree& leaf = sharding.tree();
  const NamedSharding* named = UnboxSharding(leaf);
  if (!SpecAt(leaf) && (!named || (named->mesh && named->mesh.axes().empty())))
    throw TypeError(
        Format("a PartitionSpec or a NamedSharding is needed, but this is {}",
               leaf.Describe()));
  const Mesh context = SpecAt(leaf) && !ContextMesh()
                           ? ChooseMesh({}, "a spec without a NamedSharding")
                           : ContextMesh();
  const auto [mesh, spec] =
      named && named->mesh
          ? NamedSharding{WithDevices(named->mesh, {x}), named->spec}
          : NamedSharding{context, named ? named->spec : *SpecAt(leaf)};
  if (!mesh) return lax::Unsplit(x);
  RequireSpecOfMesh(mesh, spec, [] { return "the spec"; });
  for (const AxisName& name :
       Besides(AxesIn(spec), FreeAxes(mesh, AxisType::kExplicit)))
    Reject(Rule::kShardingAxisNotExplicit,
           Format("{} names '{}'", ToString(spec), name));
  if (!AxisScope::BoundMesh())
    return device_put(
        x,
        Padded(spec, std::max<size_t>(spec.size(),
                                      x.type()->is_array() ? x.ndim() : 0)),
        mesh);
  RequireSplittable(mesh, spec, x.type(), [] { return "the array"; });
  return lax::WithSharding(x, x.type().WithSplit(mesh, spec).sharding());
}

Array WithOutSharding(const std::function<Array(ArraySpan)>& f,
                      ArraySpan operands, const SpecTree& sharding) {
  Arrays whole(operands);
  for (Array& operand : whole) operand = lax::Unsplit(operand);
  return reshard(f(whole), sharding);
}

}  // namespace tracespec
