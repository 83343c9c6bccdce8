#include "reference/transforms/vmap.h"

#include "reference/arguments/aliasing.h"
#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// The mapped leaves of one call, and the size that they agree on.
class MappedLeaves {
 public:
  MappedLeaves(const Function& f, const Arguments& arguments,
               std::optional<int64_t> size)
      : f_(f), arguments_(arguments), size_(size) {}

  // Takes leaf `index` of argument `position` into the batch.
  void Add(size_t position, size_t index, const Tree& leaf,
           const BatchDim& axis) {
    const Place place = {position, index};
    const Array array = leaf.ToArrayOrNull();
    if (array.is_null())
      Reject(Rule::kJitArgNotArray, Format("{} is mapped, but is {}",
                                           Describe(place), leaf.Describe()));
    RequireAxisOfKind(array.type(), axis, "in_axes",
                      [&] { return Describe(place); });
    batch.dims.push_back(
        axis.spec() ? axis : BatchDim(CheckedAxis(place, leaf, axis)));
    batch.values.push_back(WithWholeBatch(place, array, batch.dims.back()));
    places_.push_back(place);
  }

  void RequireDistinctRefs() const {
    tracespec::RequireDistinctRefs(
        batch.values, [&](size_t i) { return Describe(places_[i]); });
  }

  std::optional<int64_t> size() const { return size_; }

  // Gives a result's batch the split that the arguments' had.
  Array WithSplitBatch(const Array& result, const BatchDim& dim) const {
    if (!split_ || split_->empty() || !result.type()->is_array()) return result;
    PartitionSpec split = Padded(result.type().split(), result.ndim());
    split[dim] = *split_;
    if (mesh_.AxesAmong(AxesIn(split)).size() < AxesIn(split).size()) {
      Reject(Rule::kShardingAxisUsedTwice,
             Format("a result of the vmap of `{}` would have {}", f_.name(),
                    ToString(split)));
    }
    return WithShardingOf(result.type().WithSplit(mesh_, split), result);
  }

  Batch batch;

 private:
  using Place = std::pair<size_t, size_t>;

  std::string Describe(Place place) const {
    return f_.DescribeArgument(
        arguments_, place.first,
        PathToLeaf(arguments_[place.first], place.second));
  }

  // The function sees nothing of how the batch is split, and nor do the rules.
  Array WithWholeBatch(Place place, const Array& array, const BatchDim& dim) {
    if (!array.type()->is_array()) return array;
    if (!split_ && !array.type().is_sharded()) split_.emplace();
    if (!array.type().is_sharded() && split_->empty()) return array;
    PartitionSpec split = Padded(array.type().split(), array.ndim());
    const AxisNames own = std::exchange(split[dim], {});
    if (!split_) {
      split_ = own;
      mesh_ = array.type().mesh();
    }
    if (own != *split_) {
      Reject(Rule::kShardingMappedAxesDiffer,
             Format("{} is {}, and is mapped along axis {}\nbut the mapped "
                    "axis of an earlier argument has {}",
                    Describe(place), array.type().ToString(), dim.ToString(),
                    ToString(PartitionSpec{*split_})));
    }
    return WithShardingOf(array.type().WithSplit({}, split), array);
  }

  // Counts `axis` from the start, and checks its size against the others.
  int64_t CheckedAxis(Place place, const Tree& leaf, int64_t axis) {
    const Array array = leaf.array();
    const std::optional<int64_t> dim = AxisWithin(axis, array.type()->rank());
    if (!dim)
      Reject(Rule::kVmapAxisBeyondRank,
             Format("in_axes has {} for {}, which is {}", axis, Describe(place),
                    leaf.Describe()));
    const int64_t size = array.type()->SizeOfAxis(*dim);
    if (!size_) {
      size_ = size;
      sized_by_ = places_.size();
    }
    if (size == *size_) return *dim;
    const std::string expected =
        sized_by_ ? Format("{}, {}, has {} along axis {}",
                           Describe(places_[*sized_by_]),
                           batch.values[*sized_by_].type().ToString(), *size_,
                           batch.dims[*sized_by_].ToString())
                  : Format("axis_size is {}", *size_);
    Reject(Rule::kVmapSizesDiffer,
           Format("{}\nbut {}, {}, has {} along axis {}", expected,
                  Describe(place), array.type().ToString(), size, *dim));
  }

  const Function& f_;
  const Arguments& arguments_;
  std::optional<int64_t> size_;
  std::optional<size_t> sized_by_;  // The leaf, unless the size was given.
  std::vector<Place> places_;
  std::optional<AxisNames> split_;  // Of the mapped axes, over `mesh_`.
  Mesh mesh_;
};

class Vmapped final : public TransformedFunction {
 public:
  Vmapped(Function f, VmapOptions options)
      : TransformedFunction("vmap", std::move(f)),
        options_(std::move(options)) {
    const Tree given = in_axes();
    if (given.kind() == Tree::Kind::kList)
      options_.in_axes =
          Tree::Tuple({given.children().begin(), given.children().end()});
    const bool is_integer =
        given.As<Scalar>() && given.As<Scalar>()->kind() == Scalar::Kind::kInt;
    const bool is_spec =
        given.As<Opaque>() && (*given.As<Opaque>())->is_mapping_spec();
    if (!is_integer && !is_spec && !given.is_none() && !given.is_sequence()) {
      Reject(Rule::kVmapInAxesKind,
             Format("in_axes for `{}` is {}", function().name(),
                    given.Describe()));
    }
    RequireAxesOrSpecs(given, "in_axes", Rule::kVmapInAxesLeafType);
    RequireAxesOrSpecs(options_.out_axes.tree(), "out_axes",
                       Rule::kVmapOutAxesLeafType);
  }

  Tree Call(const Arguments& arguments) const override {
    return LeakCheckScope::Around([&] { return Map(arguments); });
  }

  Tree Map(const Arguments& arguments) const {
    const bool miscounted = in_axes().is_sequence() &&
                            in_axes().size() != arguments.positional.size();
    const std::vector<MappedAxis> axes = AxesOfArguments(
        function(), in_axes(), arguments,
        miscounted ? Rule::kVmapInAxesLength : Rule::kVmapInAxesNotPrefix);
    const MappedLeaves mapped = FindMapped(arguments, axes);
    const NamedAxis axis = {options_.axis_name, *mapped.size()};

    BatchTrace trace({"vmap", function().opaque()}, axis);
    const Arrays tracers = trace.Wrap(mapped.batch.values, mapped.batch.dims);
    Arguments element = arguments;
    size_t next_leaf = 0, next_tracer = 0;
    for (size_t i = 0; i < element.size(); ++i) {
      element[i] = MapLeaves(arguments[i], [&](const Tree& leaf) {
        return axes[next_leaf++] ? tracers[next_tracer++] : leaf;
      });
    }
    const Tree result = trace.Run([&] { return function()(element); });
    return PlaceBatch(
        mapped, axis, result,
        trace.Unwrap(
            FlatResult(function(), result, Rule::kVmapResultNotArray).leaves));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    in_axes().VisitChildren(visit);
    options_.out_axes.tree().VisitChildren(visit);
  }

 private:
  const Tree& in_axes() const { return options_.in_axes.tree(); }

  MappedLeaves FindMapped(const Arguments& arguments,
                          const std::vector<MappedAxis>& axes) const {
    MappedLeaves mapped(function(), arguments, options_.axis_size);
    size_t next = 0;
    for (size_t position = 0; position < arguments.size(); ++position) {
      const std::vector<Tree> leaves = Leaves(arguments[position]);
      for (size_t i = 0; i < leaves.size(); ++i) {
        if (const MappedAxis& axis = axes[next++])
          mapped.Add(position, i, leaves[i], *axis);
      }
    }
    if (!mapped.size() && !mapped.batch.values.empty()) {
      Reject(Rule::kHitypeVmapNeedsAxisSize,
             Format("`{}` is mapped over {} and no array", function().name(),
                    OperandTypes(mapped.batch.values).ToString()));
    }
    if (!mapped.size()) {
      Reject(axes.empty() ? Rule::kVmapNoArrayArgs : Rule::kVmapNothingMapped,
             Format("`{}` was called on {} with in_axes={} and no axis_size",
                    function().name(),
                    Tree::Tuple(arguments.positional).ToString(),
                    in_axes().ToString()));
    }
    mapped.RequireDistinctRefs();
    return mapped;
  }

  Tree PlaceBatch(const MappedLeaves& mapped, const NamedAxis& axis,
                  const Tree& result, const Batch& batch) const {
    const std::vector<MappedAxis> axes =
        AxesOfResult(function(), options_.out_axes.tree(), result,
                     Rule::kVmapOutAxesNotPrefix);
    size_t next = 0;
    return MapLeaves(result, [&](const Tree& leaf) -> Tree {
      const size_t i = next++;
      const Type type =
          batch.values[i].type().WithoutBatch(batch.dims[i], axis.size);
      if (const MappedAxis& to = axes[i]) {
        RequireAxisOfKind(type, *to, "out_axes", [&] {
          return function().DescribeResult(PathToLeaf(result, i));
        });
        if (to->spec() && batch.dims[i].spec() && *to != batch.dims[i]) {
          Reject(Rule::kHitypeVmapSpecDiffers,
                 Format("out_axes has {} for {}, a {} whose batch is at {}",
                        to->ToString(),
                        function().DescribeResult(PathToLeaf(result, i)),
                        type.ToString(), batch.dims[i].ToString()));
        }
        const BatchDim dim =
            to->spec() ? *to
                       : BatchDim(ResultAxis(function(), result, i, type, *to));
        return mapped.WithSplitBatch(
            MoveBatch(axis, batch.values[i], batch.dims[i], dim), dim);
      }
      if (batch.dims[i] == kUnbatched) return leaf;
      if (batch.dims[i].is_repeated())
        return WithoutRepeats(batch.values[i], batch.dims[i]);
      Reject(Rule::kVmapBatchedOutputUnmapped,
             Format("out_axes has None for {}, a {} that depends on a mapped "
                    "argument",
                    function().DescribeResult(PathToLeaf(result, i)),
                    type.ToString()));
    });
  }

  VmapOptions options_;
};

}  // namespace

Function Vmap(Function f, VmapOptions options) {
  return Function(MakeRc<Vmapped>(std::move(f), std::move(options)));
}

}  // namespace tracespec
