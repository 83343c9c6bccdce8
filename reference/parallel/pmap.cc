#include "reference/parallel/pmap.h"

#include "reference/base/axis_scope.h"
#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/interpreters/masks.h"
#include "reference/jit/jit.h"
#include "reference/jit/trace_cache.h"
#include "reference/numpy/shaping.h"
#include "reference/parallel/shard_map_primitive.h"

namespace tracespec {
namespace {

// Stands in for a name that the user did not give. No collective can spell it.
constexpr std::string_view kUnnamedAxis = "<pmap>";

// pmap's axes mean nothing for a composite value.
void RequireNotComposite(const Type& type) {
  if (type.composite())
    throw Unsupported(
        Format("passing a {} into or out of pmap", type.ToString()));
}

// This process's part of the devices that a pmap may use.
Mesh::Layout OwnDevices(const std::optional<std::vector<int64_t>>& listed) {
  Mesh::Layout layout = {.devices = local_devices(),
                         .process_index = process_index(),
                         .process_count = process_count()};
  if (!listed) return layout;
  RequireDistinctDevices(*listed);
  layout.devices = *listed;
  std::erase_if(layout.devices, [](int64_t device) {
    return ProcessOf(device) != process_index();
  });
  if (layout.devices == *listed) return {.devices = *listed};
  const int64_t each = std::ssize(layout.devices);
  bool is_even = each * process_count() == std::ssize(*listed);
  for (int64_t i = 0; is_even && i < std::ssize(*listed); ++i)
    is_even = ProcessOf((*listed)[i]) == i / each;
  if (is_even) return layout;
  throw Unsupported(
      "a pmap whose devices are neither all in this process, nor equally many "
      "from each process in turn,");
}

class Pmapped final : public TransformedFunction {
 public:
  Pmapped(Function f, PmapOptions options)
      : TransformedFunction("pmap", std::move(f)),
        options_(std::move(options)),
        static_(options_.static_broadcasted_argnums) {
    if (options_.devices && options_.devices->empty())
      Reject(Rule::kPmapEmptyDevices,
             Format("`devices` is empty in the pmap of `{}`", Repr()));
    RequireNotDonated(function(), static_,
                      ArgumentChoice(options_.donate_argnums));
    RequireIntegerAxes(options_.in_axes.tree(), "in_axes",
                       Rule::kPmapInAxesLeafType);
    RequireIntegerAxes(options_.out_axes.tree(), "out_axes",
                       Rule::kPmapOutAxesLeafType);
    if (options_.axis_name.empty()) options_.axis_name = kUnnamedAxis;
  }

  // A shard_map over a mesh of one axis, inside a jit.
  Tree Call(const Arguments& arguments) const override {
    if (!arguments.HasSortedKeywords())
      return Call(arguments.WithSortedKeywords());
    RequireStaticArguments(arguments);
    const FlatCall call(function(), arguments, static_.Others(arguments),
                        Rule::kJitArgNotArray);
    const BatchDims dims = MappedDims(call);
    const Mesh mesh = CheckedMesh(call, dims);
    RequireHashable(function(), arguments, call.chosen());
    if (const Mesh outer = AxisScope::BoundMesh()) {
      Reject(Rule::kPmapNested,
             Format("the pmap of `{}` is called inside a map over {}", Repr(),
                    CountOf(outer.size(), "device")));
    }
    if (CurrentConfig().mesh)
      ChooseMesh(mesh, Format("the pmap of `{}`", Repr()));
    const Tree variant = Tree::Tuple(
        {Box(mesh), options_.in_axes.tree(), options_.out_axes.tree()});
    return Stage("pmap", call, variant,
                 [&](ArraySpan leaves) {
                   return MapOverDevices(call, mesh, dims, leaves);
                 })
        ->Call(MovedTo(mesh, call, dims));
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
  void RequireStaticArguments(const Arguments& arguments) const {
    for (const int64_t position : static_.positions()) {
      if (position < std::ssize(arguments.positional)) continue;
      Reject(
          Rule::kPmapStaticArgnumsOutOfRange,
          Format(
              "static_broadcasted_argnums has {}, but `{}` was called with {}",
              position, Repr(),
              CountOf(arguments.positional.size(), "positional argument")));
    }
  }

  // in_axes has an entry for a static argument too, which is ignored.
  BatchDims MappedDims(const FlatCall& call) const {
    Arguments traced = call.arguments();
    const Tree& in_axes = options_.in_axes.tree();
    std::vector<Tree> entries(in_axes.children().begin(),
                              in_axes.children().end());
    for (const int64_t position : OtherAxes(traced.size(), call.chosen())) {
      traced[position] = Tree();
      if (position < std::ssize(entries)) entries[position] = Tree();
    }
    BatchDims dims;
    for (const MappedAxis& axis :
         AxesOfArguments(function(), in_axes.WithChildren(entries), traced,
                         Rule::kPmapInAxesNotPrefix)) {
      const Array& leaf = call.leaves()[dims.size()];
      RequireNotComposite(leaf.type());
      const std::optional<int64_t> dim =
          axis ? AxisWithin(*axis, leaf.ndim()) : kUnbatched;
      if (!dim)
        Reject(Rule::kPmapAxisBeyondRank,
               Format("{} is {}, so it has no axis {} to map",
                      call.DescribeLeaf(dims.size()), leaf.type().ToString(),
                      int64_t{*axis}));
      dims.push_back(*dim);
    }
    return dims;
  }

  Mesh CheckedMesh(const FlatCall& call, const BatchDims& dims) const {
    const auto size_of = [&](size_t i) {
      return call.leaves()[i].shape()[dims[i]];
    };
    const auto describe = [&](size_t i) {
      return Format("{} has {} along axis {}", call.DescribeLeaf(i), size_of(i),
                    dims[i].ToString());
    };
    const size_t first =
        std::ranges::find_if(dims,
                             [](int64_t dim) { return dim != kUnbatched; }) -
        dims.begin();
    if (first == dims.size()) {
      Reject(Rule::kPmapNothingMapped,
             Format("`{}` was called on {} with in_axes={}", Repr(),
                    Tree::Tuple(call.arguments().positional).ToString(),
                    options_.in_axes.tree().ToString()));
    }
    const int64_t size = size_of(first);
    if (size == 0)
      throw ValueError(
          Format("pmap needs at least one device, but {}", describe(first)));
    Mesh::Layout layout = OwnDevices(options_.devices);
    if (options_.axis_size &&
        *options_.axis_size != size * layout.process_count) {
      throw ValueError(Format(
          "axis_size is {}, but {}{}", *options_.axis_size, describe(first),
          layout.process_count == 1
              ? ""
              : Format(" in each of {} processes", layout.process_count)));
    }

    const int64_t available = std::ssize(layout.devices);
    if (size > available) {
      Reject(
          size % available == 0 ? Rule::kPmapSizeIsMultiple
                                : Rule::kPmapTooFewDevices,
          Format("{}, but there {} only {}", describe(first),
                 available == 1 ? "is" : "are", CountOf(available, "device")));
    }
    for (size_t i = first; i < dims.size(); ++i) {
      if (dims[i] == kUnbatched || size_of(i) == size) continue;
      Reject(size_of(i) % size == 0 ? Rule::kPmapSizeIsMultiple
                                    : Rule::kPmapSizesDiffer,
             Format("{}\nbut {}", describe(first), describe(i)));
    }
    layout.axes = {{options_.axis_name, size}};
    layout.devices.resize(size);
    return Mesh(std::move(layout));
  }

  // Called by itself, a pmap fetches its arguments from other devices. Under
  // another transform it does not.
  static Arrays MovedTo(const Mesh& mesh, const FlatCall& call,
                        const BatchDims& dims) {
    Arrays leaves = call.leaves();
    if (&CurrentTrace() != &EvalTrace()) return leaves;
    for (size_t i = 0; i < leaves.size(); ++i) {
      const PlacedArray* placed = leaves[i].placed();
      if (!placed || placed->mesh().devices() == mesh.devices()) continue;
      if (dims[i] != kUnbatched && placed->mesh().size() != mesh.size()) {
        Reject(Rule::kPmapArgOnOtherDevices,
               Format("{} is on {}\nbut it is mapped over {}",
                      call.DescribeLeaf(i), DescribeDevices(placed->mesh()),
                      DescribeDevices(mesh)));
      }
      leaves[i] = placed->whole();
    }
    return leaves;
  }

  // A device's block has the mapped axis with size 1, which the function does
  // not see.
  FlatResult MapOverDevices(const FlatCall& call, const Mesh& mesh,
                            const BatchDims& dims, ArraySpan leaves) const {
    const auto spec_for = [&](int64_t dim) {
      return BoxSpec(dim == kUnbatched
                         ? PartitionSpec()
                         : Joined(PartitionSpec(dim), {{options_.axis_name}}));
    };
    Specs in_specs, out_specs;
    for (const BatchDim& dim : dims) in_specs.push_back(spec_for(dim));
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
            RequireNotComposite(output.type());
            const int64_t dim =
                given ? ResultAxis(function(), result, out_specs.size(),
                                   output.type(), *given)
                      : kUnbatched;
            if (given) output = expand_dims(output, {dim});
            out_specs.push_back(spec_for(dim));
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
