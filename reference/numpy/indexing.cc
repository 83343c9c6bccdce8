#include "reference/numpy/indexing.h"

#include <algorithm>
#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/trace.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/selection.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"
#include "reference/primitives/sharding_rules.h"

namespace tracespec {
namespace {

void RefuseWrap(IndexMode mode) {
  if (mode == IndexMode::kWrap)
    throw ValueError("the mode 'wrap' is only for take");
}

// Conversion to an integer saturates, so infinities give its extremes.
Array DefaultFill(DType dtype) {
  return Array::Filled(Type(dtype, {}), IsInexact(dtype)  ? NAN
                                        : IsSigned(dtype) ? -INFINITY
                                                          : INFINITY);
}

// `values` in the shape of the selection. Extra leading axes of size 1 may go.
Array FitTo(const Selection& selection, const Array& x, Array values) {
  if (CurrentConfig().strict_promotion) result_type({x, values});
  while (values.ndim() > std::ssize(selection.shape()) &&
         values.shape()[0] == 1)
    values = squeeze(values, 0);
  return broadcast_to(ConvertTo(values, {x.dtype(), x.weak_type()}),
                      selection.shape());
}

void RequireUnsplitAlongIndex(const Array& x, const Selection& selection) {
  const PartitionSpec& split = x.type().split();
  for (const int64_t axis : selection.indexed_axes()) {
    if (axis >= std::ssize(split) || split[axis].empty()) continue;
    Reject(Rule::kShardingAmbiguousIndex,
           Format("axis {} of {} is indexed", axis, x.type().ToString()));
  }
}

template <typename Scatter>
Array ScatterInto(const Scatter& scatter, const Array& x,
                  const Selection& selection, const Array& values,
                  IndexMode mode) {
  RefuseWrap(mode);
  RequireUnsplitAlongIndex(x, selection);
  const Axes order = selection.BlockOrder();
  const Array updated =
      scatter(lax::transpose(x, order),
              selection.BlockIndices(mode == IndexMode::kClip),
              selection.ToBlocks(values));
  return lax::transpose(updated, InversePermutation(order));
}

// `update` of `x` in the dtype that it has in common with `values`, so that a
// factor of 1.5 is not cut down before it meets an integer.
template <typename Update>
Array InCommonDType(const Array& x, const Array& values, const Update& update) {
  const ElementType common = result_type({x, values});
  return common.dtype == x.dtype() ? update(x)
                                   : ConvertTo(update(ConvertTo(x, common)),
                                               {x.dtype(), x.weak_type()});
}

template <typename Scatter, typename Combine>
Array CombineInto(const Scatter& scatter, const Combine& combine,
                  const Array& x, const Index& index, const Array& values,
                  IndexMode mode) {
  const Selection selection(x.type(), index);
  return InCommonDType(x, values, [&](const Array& wide) {
    const Array fitted = FitTo(selection, wide, values);
    return selection.is_everything()
               ? combine(wide, lax::reshape(fitted, x.shape()))
               : ScatterInto(scatter, wide, selection, fitted, mode);
  });
}

// An array that counts along `axis`, and has size 1 along the others.
Array CountAlong(int64_t axis, int64_t count, int64_t rank) {
  Shape shape(rank, 1);
  shape[axis] = count;
  return lax::broadcasted_iota(DefaultInt(), shape, axis);
}

Index WindowIndex(std::string_view function, const Array& x, ArraySpan starts,
                  const Shape& sizes) {
  if (std::ssize(starts) != x.ndim()) {
    Reject(Rule::kArrayWindowStartCount,
           Format("`{}` was given {} and {}", function, x.type().ToString(),
                  CountOf(starts.size(), "start")));
  }
  bool fits = std::ssize(sizes) == x.ndim();
  for (int64_t axis = 0; fits && axis < x.ndim(); ++axis) {
    fits = sizes[axis] >= 0 && sizes[axis] <= x.shape()[axis] &&
           starts[axis].ndim() == 0 && IsInteger(starts[axis].dtype());
  }
  if (!fits) {
    Reject(Rule::kArrayWindowDoesNotFit,
           Format("`{}` was given {}, a window of shape {} and the starts {}",
                  function, x.type().ToString(), FormatTuple(sizes),
                  OperandTypes(starts).ToString()));
  }
  // Whole axes at the end need no index.
  int64_t rank = x.ndim();
  while (rank > 0 && sizes[rank - 1] == x.shape()[rank - 1]) --rank;
  Index index;
  for (int64_t axis = 0; axis < rank; ++axis) {
    const int64_t size = x.shape()[axis];
    index.emplace_back(ClippedPositions(CountedFromStart(starts[axis], size),
                                        size - sizes[axis]) +
                       CountAlong(axis, sizes[axis], rank));
  }
  return index;
}

}  // namespace

int64_t SliceBound(const Array& bound) {
  return ToIndex(bound, Rule::kTracerSliceBound, "the bound of a slice");
}

Array at::get(const IndexOptions& options) const {
  RefuseWrap(options.mode);
  const Selection selection(x_.type(), index_);
  // Reversing an axis leaves it as it was split.
  if (selection.shape() != x_.shape()) RequireUnsplitAlongIndex(x_, selection);
  if (std::optional<Array> sliced = selection.TrySlicing(x_))
    return *std::move(sliced);
  const bool clips =
      options.mode == IndexMode::kClip ||
      (options.mode == IndexMode::kDefault && selection.IsWindow());
  const Array blocks = lax::gather(lax::transpose(x_, selection.BlockOrder()),
                                   selection.BlockIndices(clips),
                                   /*clamp=*/options.mode != IndexMode::kFill);
  if (options.mode != IndexMode::kFill) return selection.FromBlocks(blocks);
  const Array fill = options.fill_value.is_null() ? DefaultFill(x_.dtype())
                                                  : options.fill_value;
  return selection.FromBlocks(
      where(selection.InRange(), blocks,
            ConvertTo(fill, {x_.dtype(), x_.weak_type()})));
}

Array at::set(const Array& values, IndexMode mode) const {
  const Selection selection(x_.type(), index_);
  const Array fitted = FitTo(selection, x_, values);
  return selection.is_everything()
             ? lax::reshape(fitted, x_.shape())
             : ScatterInto(lax::scatter, x_, selection, fitted, mode);
}

Array at::add(const Array& values, IndexMode mode) const {
  const Selection selection(x_.type(), index_);
  const Array fitted = FitTo(selection, x_, values);
  if (x_.dtype() == DType::kBool) {
    if (fitted.size() == 0) return x_;  // JAX allows that much.
    Reject(Rule::kArrayLaxDtypeUnsupported,
           Format("`.at[...].add` takes numbers, but was given {}",
                  x_.type().ToString()));
  }
  return selection.is_everything()
             ? x_ + lax::reshape(fitted, x_.shape())
             : ScatterInto(lax::scatter_add, x_, selection, fitted, mode);
}

Array at::subtract(const Array& values, IndexMode mode) const {
  return InCommonDType(x_, values, [&](const Array& wide) {
    return at(wide, index_)
        .add(-ConvertTo(values, {wide.dtype(), wide.weak_type()}), mode);
  });
}

Array at::max(const Array& values, IndexMode mode) const {
  return CombineInto(lax::scatter_max, lax::max, x_, index_, values, mode);
}

Array at::min(const Array& values, IndexMode mode) const {
  return CombineInto(lax::scatter_min, lax::min, x_, index_, values, mode);
}

Array at::multiply(const Array& values, IndexMode mode,
                   bool unique_indices) const {
  const auto may_repeat = [](const IndexItem& item) {
    const auto* positions = std::get_if<Array>(&item);
    return positions && positions->ndim() > 0;
  };
  unique_indices |= std::ranges::none_of(index_, may_repeat);
  const auto scatter = [&](const Array& x, const Array& indices,
                           const Array& updates) {
    return lax::scatter_mul(x, indices, updates, unique_indices);
  };
  return CombineInto(scatter, lax::mul, x_, index_, values, mode);
}

Array at::divide(const Array& values, IndexMode mode,
                 bool unique_indices) const {
  return x_ / at(ones_like(x_), index_).multiply(values, mode, unique_indices);
}

void RejectItemAssignment(const Array& x) {
  Reject(Rule::kArrayItemAssignment,
         Format("part of a {} is assigned to", x.type().ToString()));
}

Array take(const Array& x, const Array& indices, std::optional<int64_t> axis,
           const IndexOptions& options) {
  if (!axis) return take(ravel(x), indices, 0, options);
  Index index(NormalizeAxis(*axis, x.ndim()), Slice());
  Array positions =
      indices.dtype() == DType::kBool ? astype(indices, DefaultInt()) : indices;
  // Unlike indexing, take clips a negative index and does not count it from the
  // end.
  if (options.mode == IndexMode::kClip) positions = maximum(positions, 0);
  if (options.mode == IndexMode::kWrap)
    positions = positions % x.shape()[index.size()];
  index.emplace_back(positions);
  return at(x, index).get(options.mode == IndexMode::kWrap ? IndexOptions()
                                                           : options);
}

Array take_along_axis(const Array& x, const Array& indices,
                      std::optional<int64_t> axis,
                      const IndexOptions& options) {
  if (!axis) return take_along_axis(ravel(x), indices, 0, options);
  if (indices.ndim() != x.ndim()) {
    throw ValueError(Format(
        "take_along_axis needs arrays of one rank, but was given {} and {}",
        x.type().ToString(), indices.type().ToString()));
  }
  const int64_t chosen = NormalizeAxis(*axis, x.ndim());
  // Along the other axes each device reads its own elements, so those may be
  // split.
  const Type& model = x.type().split().empty() ? indices.type() : x.type();
  if (!model.split().empty() &&
      Padded(model.split(), x.ndim())[chosen].empty()) {
    const Array taken = take_along_axis(lax::Unsplit(x), lax::Unsplit(indices),
                                        chosen, options);
    return WithShardingOf(taken.type().WithSplit(model.mesh(), model.split()),
                          taken);
  }
  Index index;
  for (int64_t i = 0; i < x.ndim(); ++i)
    index.emplace_back(i == chosen ? indices
                                   : CountAlong(i, x.shape()[i], x.ndim()));
  return at(x, index).get(options);
}

Arrays nonzero(const Array& x) {
  const Array known = Concrete(x, Rule::kTracerToNumber, "nonzero");
  if (x.ndim() == 0)
    throw ValueError("a scalar has no positions for `nonzero` to give");
  const TraceScope at_once(EvalTrace());
  const Array mask = astype(known, DType::kBool);
  Arrays positions;
  for (int64_t axis = 0; axis < x.ndim(); ++axis)
    positions.push_back(
        at(lax::broadcasted_iota(DefaultInt(), x.shape(), axis), {mask}).get());
  return positions;
}

Array compress(const Array& condition, const Array& x,
               std::optional<int64_t> axis) {
  if (!axis) return compress(condition, ravel(x), 0);
  if (condition.ndim() != 1)
    throw ValueError(
        Format("compress needs a vector for its condition, but was given {}",
               condition.type().ToString()));
  const Array kept = nonzero(condition)[0];
  if (kept.size() > 0 && kept.buffer()->at(kept.size() - 1).ToInt() >=
                             x.shape()[NormalizeAxis(*axis, x.ndim())])
    throw ValueError(Format(
        "the condition of compress is true past the end of axis {} of {}",
        *axis, x.type().ToString()));
  return take(x, kept, axis, {});
}

namespace lax {

Array dynamic_slice(const Array& x, ArraySpan starts, const Shape& sizes) {
  Array window =
      at(Unsplit(x), WindowIndex("dynamic_slice", x, starts, sizes)).get();
  if (x.type().split().empty()) return window;
  // The window is split like the array, wherever it starts.
  return WithShardingOf(
      ShardedResult("dynamic_slice", Types{x.type()}, window.type(),
                    [](const Splits& splits) { return splits.Of(0); }),
      window);
}

Array dynamic_update_slice(const Array& x, const Array& update,
                           ArraySpan starts) {
  if (update.dtype() != x.dtype()) {
    Reject(Rule::kArrayLaxDtypesDiffer,
           Format("`dynamic_update_slice` was given {} and {}",
                  x.type().ToString(), update.type().ToString()));
  }
  const Index index =
      WindowIndex("dynamic_update_slice", x, starts, update.shape());
  if (Trimmed(Padded(x.type().split(), index.size())).empty())
    return at(lax::convert_element_type(x, x.dtype()), index).set(update);
  if (update.type().split() != x.type().split()) {
    Reject(Rule::kShardingOperandsDiffer,
           Format("`dynamic_update_slice` was given {} and {}\nthey must be "
                  "split alike",
                  x.type().ToString(), update.type().ToString()));
  }
  return WithShardingOf(x.type(), at(Unsplit(x), index).set(Unsplit(update)));
}

}  // namespace lax
}  // namespace tracespec
