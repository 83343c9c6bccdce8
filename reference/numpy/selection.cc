#include "reference/numpy/selection.h"

#include <algorithm>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/reductions.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

template <typename T>
bool Is(const auto& item) {
  return std::holds_alternative<T>(item);
}

const Array* AsMask(const IndexItem& item) {
  const auto* array = std::get_if<Array>(&item);
  return array && array->dtype() == DType::kBool ? array : nullptr;
}

int64_t NumAxesTaken(const IndexItem& item) {
  if (Is<NewAxis>(item) || Is<Ellipsis>(item)) return 0;
  return AsMask(item) ? AsMask(item)->ndim() : 1;
}

// Appends the coordinates of the true elements, as one array for each axis.
void AppendCoordinates(const Array& mask, Span<int64_t> indexed_shape,
                       Index& items) {
  const Array known =
      Concrete(mask, Rule::kTracerBooleanMask, "indexing by a mask");
  if (mask.ndim() == 0) throw Unsupported("indexing by a scalar boolean");
  if (mask.shape() != Shape(indexed_shape)) {
    throw IndexError(Format("a mask of shape {} does not fit axes of sizes {}",
                            FormatTuple(mask.shape()),
                            FormatTuple(indexed_shape)));
  }
  int64_t stride = mask.size();
  for (const int64_t size : mask.shape()) {
    stride /= std::max<int64_t>(size, 1);
    std::vector<Scalar> coordinates;
    for (int64_t i = 0; i < mask.size(); ++i) {
      if (known.buffer()->data<bool>()[i])
        coordinates.emplace_back(i / stride % size);
    }
    items.emplace_back(
        array(coordinates, {std::ssize(coordinates)}, DType::kInt32));
  }
}

// The same index with one item for each axis, apart from new axes: no mask, and
// an ellipsis only as a mark that takes no axis.
Index SpellOut(const Type& type, const Index& index) {
  int64_t taken = 0;
  for (const IndexItem& item : index) taken += NumAxesTaken(item);
  if (taken > type.ndim()) {
    Reject(Rule::kArrayTooManyIndices,
           Format("{} has {}, but the index takes {}", type.ToString(),
                  CountOf(type.ndim(), "axis", "axes"), taken));
  }
  if (std::ranges::count_if(index, Is<Ellipsis, IndexItem>) > 1)
    throw IndexError("an index may have only one ellipsis");

  Index items;
  int64_t axis = 0;
  for (const IndexItem& item : index) {
    if (const Array* mask = AsMask(item)) {
      AppendCoordinates(*mask,
                        Span<int64_t>(type.shape()).subspan(axis, mask->ndim()),
                        items);
    } else if (Is<Array>(item) && !IsInteger(std::get<Array>(item).dtype())) {
      Reject(Rule::kArrayFloatIndex,
             Format("axis {} of {} is indexed by a float, {}", axis,
                    type.ToString(), std::get<Array>(item).type().ToString()));
    } else {
      items.push_back(item);
    }
    axis += NumAxesTaken(item);
    if (Is<Ellipsis>(item)) {
      items.insert(items.end(), type.ndim() - taken, Slice());
      axis += type.ndim() - taken;
    }
  }
  items.insert(items.end(), type.ndim() - axis, Slice());
  return items;
}

}  // namespace

Array CountedFromStart(const Array& positions, int64_t size) {
  // A large one would turn negative.
  if (IsUnsigned(positions.dtype()) &&
      SizeOf(positions.dtype()) >= SizeOf(DefaultInt()))
    return positions;
  const Array with_sign = astype(positions, DefaultInt());
  return where(with_sign < 0, with_sign + size, with_sign);
}

Array ClippedPositions(const Array& positions, int64_t last) {
  return astype(clip(positions, 0, std::max<int64_t>(last, 0)), DefaultInt());
}

Selection::Range Selection::Resolve(const Slice& slice, int64_t size) {
  const int64_t step = std::clamp(slice.step.value_or(1), -size - 1, size + 1);
  if (step == 0)
    Reject(Rule::kArraySliceStepZero,
           Format("the axis has {}", CountOf(size, "element")));
  const int64_t low = step > 0 ? 0 : -1, high = low + size;
  const auto bound = [&](std::optional<int64_t> given, int64_t otherwise) {
    return given ? std::clamp(*given < 0 ? *given + size : *given, low, high)
                 : otherwise;
  };
  const int64_t start = bound(slice.start, step > 0 ? low : high),
                stop = bound(slice.stop, step > 0 ? high : low);
  return {
      start, step,
      std::max<int64_t>((stop - start + step + (step > 0 ? -1 : 1)) / step, 0)};
}

Selection::Selection(const Type& type, const Index& index)
    : array_shape_(type.shape()) {
  const Index items = SpellOut(type, index);
  SmallVector<Shape, 2> point_shapes;
  Axes partial_axes;
  for (const IndexItem& item : items) {
    if (Is<NewAxis>(item) || Is<Ellipsis>(item)) continue;
    const int64_t axis = choices_.size(), size = array_shape_[axis];
    if (const auto* slice = std::get_if<Slice>(&item)) {
      const Range range = Resolve(*slice, size);
      choices_.emplace_back(range);
      if (range.count != size || range.step != 1) partial_axes.push_back(axis);
      continue;
    }
    indexed_axes_.push_back(axis);
    if (const auto* position = std::get_if<int64_t>(&item)) {
      choices_.emplace_back(*position < 0 ? *position + size : *position);
    } else {
      const Array& positions = std::get<Array>(item);
      choices_.emplace_back(CountedFromStart(positions, size));
      point_shapes.push_back(positions.shape());
      has_known_scalar_past_end_ |=
          positions.ndim() == 0 && !positions.tracer() &&
          positions.item().real() >= static_cast<double>(size);
    }
  }
  points_shape_ = broadcast_shapes(point_shapes);
  if (Pick(array_shape_, indexed_axes_).contains(0) &&
      !points_shape_.contains(0)) {
    throw IndexError(
        Format("an empty axis of {} has no element to index", type.ToString()));
  }
  indexed_axes_.append(partial_axes);
  Arrange(items);
}

// The points' axes stay in place if the points are neighbours in the index, and
// go first if they are not.
void Selection::Arrange(const Index& items) {
  const auto is_point = [](const IndexItem& item) {
    return Is<int64_t>(item) || Is<Array>(item);
  };
  const auto first_point = std::ranges::find_if(items, is_point);
  const int64_t num_points = std::ranges::count_if(items, is_point);
  const auto points_place =
      std::all_of(first_point, first_point + num_points, is_point)
          ? first_point
          : items.begin();

  const Axes position_in_blocks = InversePermutation(BlockOrder());
  int64_t axis = 0;
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (item == points_place) {
      shape_.append(points_shape_);
      result_order_.append(AxisRange(0, points_shape_.size()));
    }
    if (Is<NewAxis>(*item)) shape_.push_back(1);
    if (Is<Slice>(*item)) {
      shape_.push_back(std::get<Range>(choices_[axis]).count);
      result_order_.push_back(points_shape_.size() + position_in_blocks[axis] -
                              num_points);
    }
    axis += NumAxesTaken(*item);
  }
}

bool Selection::IsAtOnePoint() const {
  return points_shape_.empty() &&
         !std::ranges::all_of(choices_, Is<Range, Choice>);
}

bool Selection::IsWindow() const {
  return IsAtOnePoint() &&
         std::ranges::all_of(choices_, [](const Choice& choice) {
           return !Is<Range>(choice) ||
                  std::abs(std::get<Range>(choice).step) == 1;
         });
}

bool Selection::AreConstantsInRange() const {
  for (size_t axis = 0; axis < choices_.size(); ++axis) {
    const auto* position = std::get_if<int64_t>(&choices_[axis]);
    if (position && (*position < 0 || *position >= array_shape_[axis]))
      return false;
  }
  return true;
}

bool Selection::SuitsRef() const {
  const auto runs_backwards = [](const Choice& choice) {
    return Is<Range>(choice) && std::get<Range>(choice).step < 0;
  };
  return AreConstantsInRange() && !has_known_scalar_past_end_ &&
         std::ranges::none_of(choices_, runs_backwards);
}

std::optional<Array> Selection::TrySlicing(const Array& x) const {
  if (!AreConstantsInRange()) return std::nullopt;
  WindowParams window;
  Axes reversed, dropped;
  for (int64_t axis = 0; axis < x.ndim(); ++axis) {
    const Choice& choice = choices_[axis];
    if (Is<Array>(choice)) return std::nullopt;
    const auto [start, step, count] =
        Is<Range>(choice) ? std::get<Range>(choice)
                          : Range{std::get<int64_t>(choice), 1, 1};

    window.shape.push_back(count);
    window.starts.push_back(step > 0 ? start : start + (count - 1) * step);
    window.strides.push_back(std::abs(step));
    if (step < 0) reversed.push_back(axis);
    if (!Is<Range>(choice)) dropped.push_back(axis);
  }
  const Array sliced = lax::squeeze(
      lax::rev(window.shape == x.shape() ? x : lax::slice(x, window), reversed),
      dropped);
  // What is left to add are the axes of size 1 from None.
  Axes kept;
  for (int64_t axis = 0; std::ssize(kept) < sliced.ndim(); ++axis) {
    if (shape_[axis] == sliced.shape()[kept.size()]) kept.push_back(axis);
  }
  return lax::broadcast_in_dim(sliced, shape_, kept);
}

Axes Selection::BlockOrder() const {
  return Concat(indexed_axes_, OtherAxes(array_shape_.size(), indexed_axes_));
}

Shape Selection::BlocksShape() const {
  Shape shape = points_shape_;
  for (const int64_t axis : BlockOrder()) {
    if (const auto* range = std::get_if<Range>(&choices_[axis]))
      shape.push_back(range->count);
  }
  return shape;
}

Array Selection::BlockIndices(bool clip) const {
  Shape grid = points_shape_;
  for (const int64_t axis : indexed_axes_) {
    if (const auto* range = std::get_if<Range>(&choices_[axis]))
      grid.push_back(range->count);
  }
  const int64_t num_point_axes = points_shape_.size();
  int64_t next_grid_axis = num_point_axes;
  Arrays coordinates;
  for (const int64_t axis : indexed_axes_) {
    const Choice& choice = choices_[axis];
    if (const auto* range = std::get_if<Range>(&choice)) {
      coordinates.push_back(
          range->start + range->step * lax::broadcasted_iota(DefaultInt(), grid,
                                                             next_grid_axis++));
      continue;
    }
    Array points = Is<Array>(choice)
                       ? std::get<Array>(choice)
                       : ConvertTo(std::get<int64_t>(choice), {DefaultInt()});
    // Just past the end, an unsigned index is still out of range, and fits.
    const bool stays_large = IsUnsigned(points.dtype()) &&
                             SizeOf(points.dtype()) >= SizeOf(DefaultInt()) &&
                             IsOn(Switch::kUnsignedIndicesStayLarge);
    points = clip || stays_large
                 ? ClippedPositions(points, array_shape_[axis] - (clip ? 1 : 0))
                 : astype(points, DefaultInt());
    coordinates.push_back(lax::broadcast_in_dim(
        points, grid,
        AxisRange(num_point_axes - points.ndim(), num_point_axes)));
  }
  return stack(coordinates, -1);
}

Array Selection::InRange() const {
  const Array inside =
      all(BlockIndices(/*clip=*/false) == BlockIndices(/*clip=*/true), -1);
  return lax::broadcast_in_dim(inside, BlocksShape(),
                               AxisRange(0, inside.ndim()));
}

Array Selection::FromBlocks(const Array& blocks) const {
  return lax::reshape(lax::transpose(blocks, result_order_), shape_);
}

Array Selection::ToBlocks(const Array& selected) const {
  return lax::transpose(
      lax::reshape(selected, Pick(BlocksShape(), result_order_)),
      InversePermutation(result_order_));
}

}  // namespace tracespec
