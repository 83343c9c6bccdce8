#include "reference/transforms/mapped_leaves.h"

#include "reference/arguments/aliasing.h"
#include "reference/arguments/mapped_axes.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

// Takes leaf `index` of argument `position` into the batch.
void MappedLeaves::Add(size_t position, size_t index, const Tree& leaf,
                       const BatchDim& axis) {
  const Place place = {position, index};
  const Array array = leaf.ToArrayOrNull();
  if (array.is_null())
    Reject(Rule::kVmapArgNotArray,
           Format("{} is mapped, but is {}", Describe(place), leaf.Describe()));
  RequireAxisOfKind(array.type(), axis, "in_axes",
                    [&] { return Describe(place); });
  batch.dims.push_back(axis.spec() ? axis
                                   : BatchDim(CheckedAxis(place, leaf, axis)));
  batch.values.push_back(WithWholeBatch(place, array, batch.dims.back()));
  places_.push_back(place);
}

void MappedLeaves::RequireDistinctRefs() const {
  tracespec::RequireDistinctRefs(
      batch.values, [&](size_t i) { return Describe(places_[i]); });
}

void MappedLeaves::RequireSplitOver(const AxisNames& spmd_axes) const {
  if (spmd_axes.empty() || !split_ || split_->empty() || *split_ == spmd_axes)
    return;
  Reject(
      Rule::kVmapSpmdAxisDiffers,
      Format("spmd_axis_name asks for {}, but the mapped axis of `{}` has {}",
             ToString(PartitionSpec{spmd_axes}), f_.name(),
             ToString(PartitionSpec{*split_})));
}

void MappedLeaves::RequireNotSplitAlike(size_t position, size_t index,
                                        const Tree& leaf) const {
  const auto* array = leaf.As<Array>();
  if (!array || !array->type()->is_array()) return;
  for (const AxisName& name : AxesIn(array->type().split())) {
    if (std::ranges::count(*split_, name) > 0)
      Reject(
          Rule::kVmapUnmappedSplitAlike,
          Format("{} is {}, and the batch is split over '{}'",
                 Describe({position, index}), array->type().ToString(), name));
  }
}

// Gives a result's batch the split that the arguments' had.
Array MappedLeaves::WithSplitBatch(const Array& result,
                                   const BatchDim& dim) const {
  if (!split_ || split_->empty() || !result.type()->is_array()) return result;
  PartitionSpec split = Padded(result.type().split(), result.ndim());
  split[dim] = *split_;
  if (mesh_.AxesAmong(AxesIn(split)).size() < AxesIn(split).size()) {
    Reject(Rule::kShardMapSpecRepeatsAxis,
           Format("a result of the vmap of `{}` would have {}", f_.name(),
                  ToString(split)));
  }
  return WithShardingOf(result.type().WithSplit(mesh_, split), result);
}

std::string MappedLeaves::Describe(Place place) const {
  return f_.DescribeArgument(arguments_, place.first,
                             PathToLeaf(arguments_[place.first], place.second));
}

// The function sees nothing of how the batch is split, and nor do the rules.
Array MappedLeaves::WithWholeBatch(Place place, const Array& array,
                                   const BatchDim& dim) {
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
int64_t MappedLeaves::CheckedAxis(Place place, const Tree& leaf, int64_t axis) {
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

}  // namespace tracespec
