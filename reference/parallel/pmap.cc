#include "reference/parallel/pmap.h"

#include "reference/core/axis_scope.h"
#include "reference/core/config.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/shaping.h"
#include "reference/parallel/shard_map_primitive.h"
#include "reference/transforms/jit.h"
#include "reference/transforms/masks.h"
#include "reference/transforms/trace_cache.h"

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
    if (options_.devices && options_.devices->empty())
      Reject(Rule::kPmapEmptyDevices,
             Format("`devices` is empty in the pmap of `{}`", Repr()));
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
    const NamedAxis axis = {options_.axis_name, CheckedSize(call, dims)};
    RequireHashable(function(), arguments, call.chosen());
    if (const NamedAxis* outer = AxisScope::DeviceAxis()) {
      Reject(Rule::kPmapNested,
             Format("the pmap of `{}` is called inside a pmap over {}", Repr(),
                    CountOf(outer->size, "device")));
    }
    const Tree variant =
        Tree::Tuple({Opaque::String(axis.name), options_.in_axes.tree(),
                     options_.out_axes.tree()});
    return Stage("pmap", call, variant,
                 [&](ArraySpan leaves) {
                   return MapOverDevices(call, axis, dims, leaves);
                 })
        ->Call(call.leaves());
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

  int64_t CheckedSize(const FlatCall& call, const BatchDims& dims) const {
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
    if (options_.axis_size.value_or(size) != size)
      throw ValueError(Format("axis_size is {}, but {}", *options_.axis_size,
                              describe(first)));

    const int64_t available =
        options_.devices ? std::ssize(*options_.devices) : device_count();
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
    return size;
  }

  // A device's block has the mapped axis with size 1, which the function does
  // not see.
  FlatResult MapOverDevices(const FlatCall& call, const NamedAxis& axis,
                            const BatchDims& dims, ArraySpan leaves) const {
    const auto spec_for = [&](int64_t dim) {
      return dim == kUnbatched ? PartitionSpec()
                               : Joined(PartitionSpec(dim), {{axis.name}});
    };
    PartitionSpecs in_specs, out_specs;
    for (const BatchDim& dim : dims) in_specs.push_back(spec_for(dim));
    std::optional<FlatResult> flat;
    const Arrays results = BindShardMap(
        {"pmap", function().opaque()}, {axis}, in_specs, out_specs, leaves,
        [&](ArraySpan blocks) {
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

int64_t device_count() { return CurrentConfig().num_cpu_devices; }

}  // namespace tracespec
