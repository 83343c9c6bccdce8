#include "reference/parallel/pmap.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/interpreters/masks.h"
#include "reference/jit/donation.h"
#include "reference/jit/jit.h"
#include "reference/jit/trace_cache.h"
#include "reference/numpy/shaping.h"
#include "reference/parallel/pmap_checks.h"
#include "reference/parallel/shard_map_primitive.h"
#include "reference/parallel/shards.h"

namespace tracespec {
namespace {

// Stands in for a name that the user did not give. No collective can spell it.
constexpr std::string_view kUnnamedAxis = "<pmap>";

class Pmapped final : public TransformedFunction {
 public:
  Pmapped(Function f, PmapOptions options)
      : TransformedFunction("pmap", std::move(f)),
        options_(std::move(options)),
        static_(options_.static_broadcasted_argnums) {
    CheckOptions(function(), options_);
    if (options_.axis_name.empty()) options_.axis_name = kUnnamedAxis;
  }

  // A shard_map over a mesh of one axis, inside a jit.
  Tree Call(const Arguments& arguments) const override {
    if (!arguments.HasSortedKeywords())
      return Call(arguments.WithSortedKeywords());
    RequireStaticArguments(function(), static_, arguments);
    const FlatCall call(function(), arguments, static_.Others(arguments),
                        Rule::kJitArgNotArray);
    const BatchDims dims = MappedDims(options_, call);
    const Mesh mesh = CheckedMesh(options_, call, dims);
    RequireHashable(function(), arguments, call.chosen());
    RequireNoOtherMesh(function(), mesh);

    // Besides the arguments, the cached trace depends on these.
    const Tree variant = Tree::Tuple(
        {Box(mesh), options_.in_axes.tree(), options_.out_axes.tree()});
    const Rc<const StagedFunction> staged =
        Stage("pmap", call, variant, [&](ArraySpan leaves) {
          return MapOverDevices(call, mesh, dims, leaves);
        });
    const Arrays leaves = MovedTo(mesh, call, dims);
    if (options_.donate_argnums.empty()) return staged->Call(leaves);
    return CallDonating(*staged, leaves, Donated(call, mesh, dims));
  }

  bool IsStatic(size_t position, size_t num_positional) const override {
    return static_.HasPosition(position, num_positional);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    options_.in_axes.tree().VisitChildren(visit);
    options_.out_axes.tree().VisitChildren(visit);
  }

 private:
  PartitionSpec SpecFor(int64_t dim) const {
    return dim == kUnbatched
               ? PartitionSpec()
               : Joined(PartitionSpec(dim), {{options_.axis_name}});
  }

  // Of an argument that is not yet split as the map needs, only a copy is
  // donated.
  Mask Donated(const FlatCall& call, const Mesh& mesh,
               const BatchDims& dims) const {
    Mask donated = DonatedLeaves(
        call, ArgumentChoice(options_.donate_argnums).Others(call.arguments()));
    for (size_t i = 0; i < donated.size(); ++i) {
      const Array& leaf = call.leaves()[i];
      const MaybeSharding own =
          leaf.placed() ? KnownShardingOf(leaf) : std::nullopt;
      donated[i] =
          donated[i] && own && AreEquivalent(*own, {mesh, SpecFor(dims[i])});
    }
    return donated;
  }

  // A device's block has the mapped axis with size 1, which the function does
  // not see.
  FlatResult MapOverDevices(const FlatCall& call, const Mesh& mesh,
                            const BatchDims& dims, ArraySpan leaves) const {
    Specs in_specs, out_specs;
    for (const BatchDim& dim : dims) in_specs.push_back(BoxSpec(SpecFor(dim)));
    std::optional<FlatResult> flat;
    const Arrays results = BindShardMap(
        {"pmap", function().opaque()}, {mesh, /*check_vma=*/false}, in_specs,
        out_specs, leaves, [&](ArraySpan blocks) {
          Arrays elements(blocks);
          for (size_t i = 0; i < dims.size(); ++i) {
            if (dims[i] != kUnbatched)
              elements[i] = squeeze(blocks[i], int64_t{dims[i]});
          }
          const Tree result = call(elements);
          Arrays outputs = flat.emplace(function(), result).leaves;
          for (const MappedAxis& given :
               AxesOfResult(function(), options_.out_axes.tree(), result,
                            Rule::kPmapOutAxesNotPrefix)) {
            Array& output = outputs[out_specs.size()];
            if (given && output.type().composite())
              throw TypeError(Format("pmap can't stack {}, which is a {}",
                                     function().DescribeResult(
                                         PathToLeaf(result, out_specs.size())),
                                     output.type().ToString()));
            const int64_t dim =
                given ? ResultAxis(function(), result, out_specs.size(),
                                   output.type(), *given)
                      : kUnbatched;
            if (given) output = expand_dims(output, {dim});
            out_specs.push_back(BoxSpec(SpecFor(dim)));
          }
          return outputs;
        });
    flat->leaves = results;
    return *flat;
  }

  PmapOptions options_;
  ArgumentChoice static_;
};

}  // namespace

Function Pmap(Function f, PmapOptions options) {
  return Function(MakeRc<Pmapped>(std::move(f), std::move(options)));
}

}  // namespace tracespec
