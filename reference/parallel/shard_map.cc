#include "reference/parallel/shard_map.h"

#include "reference/arguments/aliasing.h"
#include "reference/arguments/flat_call.h"
#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/refs.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/masks.h"
#include "reference/parallel/shard_map_primitive.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/flatten.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

class ShardMapped final : public TransformedFunction {
 public:
  ShardMapped(Function f, ShardMapOptions options)
      : TransformedFunction("shard_map", std::move(f)),
        options_(std::move(options)) {}

  Tree Call(const Arguments& arguments) const override {
    if (!arguments.keywords.empty()) {
      throw TypeError(
          Format("the shard_map of `{}` takes no keywords, but was given `{}`",
                 Repr(), arguments.keywords[0].first));
    }
    DeviceMap map = CheckedMap();
    if (!infers_specs()) RequireSpecs(map, in_specs(), "in_specs");
    RequireSpecs(map, out_specs(), "out_specs");

    // What has None for its spec is no operand.
    const Tree given = Tree::Tuple(arguments.positional);
    const Trees leaf_specs = SpecsOfLeaves(in_specs(), given, NoneIs::kLeaf);
    size_t next = 0;
    const Arguments mapped = {
        ChildrenOf(MapLeaves(given, [&](const Tree& leaf) {
          return leaf_specs[next++].is_none() ? Tree() : leaf;
        }))};
    const FlatCall call(function(), mapped, Rule::kJitArgNotArray);
    RequireDistinctRefs(call.leaves(),
                        [&](size_t i) { return call.DescribeLeaf(i); });
    map.mesh = WithDevices(map.mesh, call.leaves());
    Specs specs, result_specs;
    for (const Tree& spec : leaf_specs) {
      if (!spec.is_none())
        specs.push_back(
            CheckedInSpec(map, call, specs.size(), *spec.As<Opaque>()));
    }

    std::optional<FlatResult> flat;
    const Arrays results = LeakCheckScope::Around([&] {
      return BindShardMap(
          {"shard_map", function().opaque()}, map, specs, result_specs,
          call.leaves(),
          [&](ArraySpan blocks) {
            size_t next_leaf = 0, next_block = 0;
            const Tree result =
                function()({ChildrenOf(MapLeaves(given, [&](const Tree& leaf) {
                  return leaf_specs[next_leaf++].is_none()
                             ? leaf
                             : blocks[next_block++];
                }))});
            RequireNoRefReturned("shard_map", function(),
                                 flat.emplace(function(), result));
            result_specs = CheckedOutSpecs(map, result, flat->leaves);
            return std::exchange(flat->leaves, {});
          },
          [&](size_t i) { return call.DescribeLeaf(i); });
    });
    return flat->structure.Unflatten(results);
  }

  bool IsStatic(size_t position, size_t) const override {
    return in_specs().is_none() ||
           (position < in_specs().size() && in_specs()[position].is_none());
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    in_specs().VisitChildren(visit);
    out_specs().VisitChildren(visit);
  }

 private:
  const Tree& in_specs() const { return options_.in_specs.tree(); }
  const Tree& out_specs() const { return options_.out_specs.tree(); }
  bool infers_specs() const {
    return in_specs().is_leaf() && in_specs() == SpecTree::Infer().tree();
  }

  Mesh CheckedMesh(const std::string& user) const {
    const auto& [given, other] = options_.mesh;
    if (!other.is_none())
      Reject(Rule::kShardMapMeshType, Format("it is {}", other.Describe()));
    if (given && given.axes().empty())
      Reject(Rule::kShardMapEmptyMesh, Format("that of {} has no axes", user));
    const Mesh outer = AxisScope::BoundMesh();
    if (!outer) return ChooseMesh(given, user);
    if (given && given != get_abstract_mesh()) {
      Reject(Rule::kShardMapMeshDiffersFromContext,
             Format("{} runs on {}\nbut it is called on one device of {}", user,
                    given.ToString(), outer.ToString()));
    }
    return outer;
  }

  DeviceMap CheckedMap() const {
    const std::string user = Format("the shard_map of `{}`", Repr());
    const Mesh mesh = CheckedMesh(user);
    const AxisNames& chosen = options_.axis_names;
    for (const AxisName& name : Besides(chosen, mesh.axis_names()))
      Reject(Rule::kShardMapAxisNamesUnknown,
             Format("{} is given the axis '{}', but runs on {}", user, name,
                    mesh.ToString()));
    const AxisNames taken = AxisScope::ManualAxes();
    const AxisNames axes = Besides(
        chosen.empty() ? mesh.axis_names() : mesh.AxesAmong(chosen), taken);
    if (!taken.empty() &&
        AxisScope::Find(taken[0]).is_checked != options_.check_vma)
      throw Unsupported("a shard_map inside a map whose check_vma differs");
    if (infers_specs() &&
        !Besides(axes, mesh.AxesOfType(AxisType::kExplicit)).empty())
      Reject(
          Rule::kShardMapSpecLeafType,
          Format(
              "{} has no in_specs, which only an explicit mesh can do without",
              user));
    return {mesh, options_.check_vma, axes, /*is_nested=*/!taken.empty()};
  }

  static void RequireSpecs(const DeviceMap& map, const Tree& specs,
                           std::string_view option) {
    const Trees leaves = Leaves(specs);
    for (size_t i = 0; i < leaves.size(); ++i) {
      const auto describe = [&] {
        return Format("{}{}", option, PathToLeaf(specs, i));
      };
      const auto* spec = leaves[i].As<Opaque>();
      if (spec && spec->As<HiPspec>()) continue;
      if (!spec || !UnboxSpec(*spec))
        Reject(Rule::kShardMapSpecLeafType,
               Format("{} is {}", describe(), leaves[i].Describe()));
      RequireSpecOfMesh(map.mesh, *UnboxSpec(*spec), describe);
      for (const AxisName& name :
           Besides(AxesIn(*UnboxSpec(*spec)), map.axes)) {
        if (Besides({name}, AxisScope::ManualAxes()).empty())
          throw Unsupported(
              Format("a shard_map over the axis '{}', which an outer map has "
                     "taken over,",
                     name));
        Reject(Rule::kShardMapSpecAxisNotManual,
               Format("{} is {}\nbut '{}' is not among the axis_names",
                      describe(), (*spec)->Repr(), name));
      }
    }
  }

  // None is a leaf of in_specs, but not of out_specs.
  Trees SpecsOfLeaves(const Tree& specs, const Tree& values,
                      NoneIs none) const {
    Trees found;
    const auto mismatch = BroadcastPrefix(specs, values, none, found);
    if (!mismatch) return found;
    const bool is_input = none == NoneIs::kLeaf;
    const std::string_view option = is_input ? "in_specs" : "out_specs";
    Reject(is_input ? Rule::kShardMapInSpecsNotPrefix
                    : Rule::kShardMapOutSpecsNotPrefix,
           Format("{}\n  {:>9}: {}\n  {:>9}: {}",
                  mismatch->Explain(
                      option, is_input ? Format("the call of `{}`", Repr())
                                       : function().DescribeResult()),
                  option, specs.ToString(), is_input ? "arguments" : "result",
                  values.ToString()));
  }

  Opaque CheckedInSpec(const DeviceMap& map, const FlatCall& call, size_t leaf,
                       const Opaque& given) const {
    const Mesh& mesh = map.mesh;
    const Type& own = call.leaves()[leaf].type();
    const Type& type = own->is_mutable() ? ContentsOf(own) : own;
    const auto describe = [&] { return call.DescribeLeaf(leaf); };
    // An argument moves to a mesh that is given, if that has its axes' names.
    if (type.mesh() &&
        (options_.mesh.mesh ? type.mesh().axis_names() != mesh.axis_names()
                            : type.mesh().axes() != mesh.axes())) {
      Reject(Rule::kShardingMeshesDiffer,
             Format("{} is on {}\nbut the shard_map runs on {}", describe(),
                    type.mesh().ToString(), mesh.ToString()));
    }
    const PartitionSpec split = Trimmed(Restricted(type.split(), map.axes));
    for (size_t axis = 0; axis < split.size(); ++axis) {
      if (std::equal(split[axis].begin(), split[axis].end(),
                     type.split()[axis].begin()))
        continue;
      Reject(Rule::kShardMapManualAxisNotMajor,
             Format("{} is {}\nbut the map takes over only {}", describe(),
                    type.ToString(), ToString(split)));
    }
    if (infers_specs()) return BoxSpec(split);
    const PartitionSpec* spec = UnboxSpec(given);
    if (!spec || !type->is_array()) return given;
    RequireSplittable(mesh, *spec, type, describe);
    if (!options_.reshards && ExplicitPart(mesh, *spec) != split) {
      Reject(
          Rule::kShardMapInSpecDiffersFromArg,
          Format("{} is {}, so it has {}\nbut its spec is {}", describe(),
                 type.ToString(), ToString(Padded(type.split(), type.ndim())),
                 ToString(*spec)));
    }
    return given;
  }

  Specs CheckedOutSpecs(const DeviceMap& map, const Tree& result,
                        ArraySpan leaves) const {
    Specs specs;
    for (const Tree& given :
         SpecsOfLeaves(out_specs(), result, NoneIs::kEmpty)) {
      const size_t leaf = specs.size();
      const Type& type = leaves[leaf].type();
      const PartitionSpec* spec =
          UnboxSpec(specs.emplace_back(*given.As<Opaque>()));
      if (!spec || !type->is_array()) continue;
      const auto describe = [&] {
        return function().DescribeResult(PathToLeaf(result, leaf));
      };
      RequireSpecWithinRank(*spec, type, Rule::kShardMapOutSpecTooLong,
                            describe);
      for (const AxisName& axis : Besides(map.axes, AxesIn(*spec))) {
        if (!VariesOver(type, {axis})) continue;
        Reject(Rule::kShardMapOutputNotReplicated,
               Format("{} is {}, so it may differ along '{}'\nbut its spec {} "
                      "leaves that axis out",
                      describe(), type.ToString(), axis, ToString(*spec)));
      }
    }
    return specs;
  }

  ShardMapOptions options_;
};

Tree SpecsOfAxes(const Tree& axes, const AxisName& name,
                 std::string_view option) {
  if (axes.is_none()) return BoxSpec({});
  if (!axes.is_leaf()) {
    Trees specs = ChildrenOf(axes);
    for (Tree& spec : specs) spec = SpecsOfAxes(spec, name, option);
    return axes.WithChildren(specs);
  }
  const auto* axis = axes.As<Scalar>();
  if (!axis || axis->kind() != Scalar::Kind::kInt)
    Reject(Rule::kSmapArgumentType,
           Format("{} has {}", option, axes.Describe()));
  if (axis->ToInt() < 0 || axis->ToInt() > 64)
    throw Unsupported(Format("the axis {} in smap", axis->ToInt()));
  return BoxSpec(Joined(PartitionSpec(axis->ToInt()), {{name}}));
}

}  // namespace

Function ShardMap(Function f, ShardMapOptions options) {
  if (!f || !f->is_callable())
    Reject(Rule::kShardMapNotCallable,
           Format("it is {}", f ? Tree(f.opaque()).Describe() : "empty"));
  return Function(MakeRc<ShardMapped>(std::move(f), std::move(options)));
}

Function Smap(Function f, const Tree& in_axes, const Tree& out_axes,
              const AxisName& axis_name) {
  if (in_axes.kind() == Tree::Kind::kList ||
      in_axes.kind() == Tree::Kind::kDict)
    Reject(Rule::kSmapArgumentType,
           Format("in_axes is {}, and no tuple", in_axes.Describe()));
  const bool infers = in_axes.is_leaf() && in_axes == SpecTree::Infer().tree();
  return ShardMap(
      std::move(f),
      {.in_specs =
           infers ? in_axes : SpecsOfAxes(in_axes, axis_name, "in_axes"),
       .out_specs = SpecsOfAxes(out_axes, axis_name, "out_axes"),
       .axis_names = {axis_name},
       .reshards = true});
}

}  // namespace tracespec
