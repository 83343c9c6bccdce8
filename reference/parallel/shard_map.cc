#include "reference/parallel/shard_map.h"

#include "reference/arguments/aliasing.h"
#include "reference/arguments/flat_call.h"
#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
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
    const Mesh mesh = CheckedMesh();
    if (!infers_specs()) RequireSpecs(mesh, in_specs(), "in_specs");
    RequireSpecs(mesh, out_specs(), "out_specs");

    // What has None for its spec is no operand.
    const Tree given = Tree::Tuple(arguments.positional);
    const Trees leaf_specs = SpecsOfLeaves(in_specs(), given, NoneIs::kLeaf);
    size_t next = 0;
    const Arguments mapped = {
        ChildrenOf(MapLeaves(given, [&](const Tree& leaf) {
          return leaf_specs[next++].is_none() ? Tree() : leaf;
        }))};
    const FlatCall call(function(), mapped, Rule::kJitArgNotArray);
    Specs specs, result_specs;
    for (const Tree& spec : leaf_specs) {
      if (!spec.is_none())
        specs.push_back(
            CheckedInSpec(mesh, call, specs.size(), *spec.As<Opaque>()));
    }

    std::optional<FlatResult> flat;
    const Arrays results = LeakCheckScope::Around([&] {
      return BindShardMap(
          {"shard_map", function().opaque()}, {mesh, options_.check_vma}, specs,
          result_specs, call.leaves(),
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
            result_specs = CheckedOutSpecs(mesh, result, flat->leaves);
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

  Mesh CheckedMesh() const {
    const auto& [given, other] = options_.mesh;
    if (!other.is_none())
      Reject(Rule::kShardMapMeshType, Format("it is {}", other.Describe()));
    const std::string user = Format("the shard_map of `{}`", Repr());
    if (const Mesh outer = AxisScope::BoundMesh()) {
      if (!given) throw Unsupported("a shard_map inside a map over devices");
      Reject(Rule::kShardMapMeshDiffersFromContext,
             Format("{} runs on {}\nbut it is called on one device of {}", user,
                    given.ToString(), outer.ToString()));
    }
    const Mesh mesh = ChooseMesh(given, user);
    if (infers_specs() && !mesh.is_explicit())
      Reject(
          Rule::kShardMapSpecLeafType,
          Format(
              "{} has no in_specs, which only an explicit mesh can do without",
              user));
    return mesh;
  }

  static void RequireSpecs(const Mesh& mesh, const Tree& specs,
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
      RequireSpecOfMesh(mesh, *UnboxSpec(*spec), describe);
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

  Opaque CheckedInSpec(const Mesh& mesh, const FlatCall& call, size_t leaf,
                       const Opaque& given) const {
    const Type& type = call.leaves()[leaf].type();
    const auto describe = [&] { return call.DescribeLeaf(leaf); };
    if (type.mesh() && type.mesh().axes() != mesh.axes()) {
      Reject(Rule::kShardingMeshesDiffer,
             Format("{} is on {}\nbut the shard_map runs on {}", describe(),
                    type.mesh().ToString(), mesh.ToString()));
    }
    if (infers_specs()) return BoxSpec(type.split());
    const PartitionSpec* spec = UnboxSpec(given);
    if (!spec || !type->is_array()) return given;
    RequireSplittable(mesh, *spec, type, describe);
    if (mesh.is_explicit() && Trimmed(*spec) != type.split()) {
      Reject(
          Rule::kShardMapInSpecDiffersFromArg,
          Format("{} is {}, so it has {}\nbut its spec is {}", describe(),
                 type.ToString(), ToString(Padded(type.split(), type.ndim())),
                 ToString(*spec)));
    }
    return given;
  }

  Specs CheckedOutSpecs(const Mesh& mesh, const Tree& result,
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
      for (const AxisName& axis : mesh.AxesBesides(AxesIn(*spec))) {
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

}  // namespace

SpecTree::SpecTree(std::initializer_list<SpecTree> items) {
  Trees trees;
  for (const SpecTree& item : items) trees.push_back(item.tree_);
  tree_ = Tree::Tuple(std::move(trees));
}

SpecTree SpecTree::Infer() {
  struct FromTypes {};
  static const auto* const kMark = new Opaque(Box(FromTypes()));
  return *kMark;
}

Function ShardMap(Function f, ShardMapOptions options) {
  return Function(MakeRc<ShardMapped>(std::move(f), std::move(options)));
}

}  // namespace tracespec
