#include "reference/numpy/shaping.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

PadWidths ForEachAxis(const Array& x, PadWidths widths) {
  if (widths.size() == 1) widths.resize(x.ndim(), widths[0]);
  const auto is_negative = [](const auto& width) {
    return width.first < 0 || width.second < 0;
  };
  if (std::ssize(widths) != x.ndim() ||
      std::ranges::any_of(widths, is_negative)) {
    throw ValueError(Format(
        "pad needs one pair of widths, none negative, for each axis of {}",
        x.type().ToString()));
  }
  return widths;
}

// Where a padded position, which may lie outside 0 .. size - 1, is read from.
Array PaddingSource(const Array& position, int64_t size,
                    std::string_view mode) {
  if (mode == "edge") return clip(position, 0, size - 1);
  if (mode == "wrap") return position % size;
  if (mode != "reflect" && mode != "symmetric")
    throw Unsupported(Format("the mode '{}' of pad", mode));
  const int64_t period = 2 * (size - (mode == "reflect"));
  const Array phase = position % period;
  return where(phase < size, phase, period - (mode == "symmetric") - phase);
}

// Column minus row, for each element of the matrices in `x`.
Array DiagonalNumbers(const Array& x) {
  if (x.ndim() < 2)
    throw ValueError(Format("a triangle needs a matrix, but the array is {}",
                            x.type().ToString()));
  const auto count_along = [&](int64_t axis) {
    return lax::broadcasted_iota(DType::kInt32, x.shape(), x.ndim() + axis);
  };
  return count_along(-1) - count_along(-2);
}

}  // namespace

Array reshape(const Array& x, Shape shape) {
  if (auto* unknown = std::ranges::find(shape, -1); unknown != shape.end()) {
    const std::string asked = FormatTuple(shape);
    *unknown = 1;
    const int64_t known = NumElements(shape);
    if (known == 0 || x.size() % known != 0) {
      Reject(
          Rule::kArrayReshapeSize,
          Format(
              "{} has {}, which no size in place of -1 fits into the shape {}",
              x.type().ToString(), CountOf(x.size(), "element"), asked));
    }
    *unknown = x.size() / known;
  }
  return lax::reshape(x, shape);
}

Array ravel(const Array& x) { return lax::reshape(Usable(x), {x.size()}); }

Array transpose(const Array& x) {
  Axes reversed = AxisRange(0, x.ndim());
  std::ranges::reverse(reversed);
  return lax::transpose(x, reversed);
}

Array transpose(const Array& x, const Axes& permutation) {
  Axes normal;
  for (const int64_t axis : permutation)
    normal.push_back(NormalizeAxis(axis, x.ndim()));
  return lax::transpose(x, normal);
}

Array swapaxes(const Array& x, int64_t first, int64_t second) {
  Axes permutation = AxisRange(0, x.ndim());
  std::swap(permutation[NormalizeAxis(first, x.ndim())],
            permutation[NormalizeAxis(second, x.ndim())]);
  return lax::transpose(x, permutation);
}

Array moveaxis(const Array& x, const Axes& sources, const Axes& destinations) {
  if (sources.size() != destinations.size())
    throw ValueError("moveaxis needs as many destinations as sources");
  const Axes from = NormalizeAxes(sources, x.ndim()),
             to = NormalizeAxes(destinations, x.ndim());
  const Axes all_from = Concat(from, OtherAxes(x.ndim(), from)),
             all_to = Concat(to, OtherAxes(x.ndim(), to));
  return lax::transpose(x, Pick(all_from, InversePermutation(all_to)));
}

Array expand_dims(const Array& x, const Axes& axes) {
  Axes added = NormalizeAxes(axes, x.ndim() + axes.size());
  std::ranges::sort(added);
  Shape shape = x.shape();
  for (const int64_t axis : added) shape.insert(axis, 1);
  return lax::broadcast_in_dim(x, shape, OtherAxes(shape.size(), added));
}

Array squeeze(const Array& x, const AxisChoice& axis) {
  Axes dropped;
  for (const int64_t candidate : axis.Of(x)) {
    if (x.shape()[candidate] == 1) {
      dropped.push_back(candidate);
    } else if (!axis.is_all()) {
      throw ValueError(
          Format("axis {} of {} cannot be squeezed: its size is not 1",
                 candidate, x.type().ToString()));
    }
  }
  return lax::squeeze(Usable(x), dropped);
}

Array concatenate(ArraySpan parts, std::optional<int64_t> axis) {
  Arrays promoted = Promote("concatenate", parts);
  if (!axis) std::ranges::transform(promoted, promoted.begin(), ravel);
  if (promoted[0].ndim() == 0)
    throw ValueError(
        "scalars have no axis to be concatenated along; stack them");
  return lax::concatenate(promoted,
                          NormalizeAxis(axis.value_or(0), promoted[0].ndim()));
}

Array stack(ArraySpan parts, int64_t axis) {
  Arrays expanded;
  for (const Array& part : parts) {
    if (part.shape() != parts[0].shape()) {
      throw ValueError(
          Format("stack needs arrays of one shape, but was given {} and {}",
                 parts[0].type().ToString(), part.type().ToString()));
    }
    expanded.push_back(expand_dims(part, {axis}));
  }
  return concatenate(expanded, axis);
}

Arrays split(const Array& x, int64_t num_sections, int64_t axis) {
  const int64_t size = x.shape()[NormalizeAxis(axis, x.ndim())];
  if (num_sections < 1 || size % num_sections != 0) {
    throw ValueError(
        Format("an axis of size {} does not split into {} equal parts", size,
               num_sections));
  }
  Shape boundaries;
  for (int64_t i = 1; i < num_sections; ++i)
    boundaries.push_back(i * (size / num_sections));
  return split(x, boundaries, axis);
}

Arrays split(const Array& x, const Shape& boundaries, int64_t axis) {
  const Shape limits = Concat(Concat({0}, boundaries),
                              {x.shape()[NormalizeAxis(axis, x.ndim())]});
  if (!std::ranges::is_sorted(limits)) {
    throw ValueError(Format("the boundaries {} do not rise from 0 to {}",
                            FormatTuple(boundaries), limits.back()));
  }
  Arrays parts;
  for (size_t i = 1; i < limits.size(); ++i)
    parts.push_back(lax::PieceOfSplit(x, limits[i - 1], limits[i], axis));
  return parts;
}

Array flip(const Array& x, const AxisChoice& axis) {
  return lax::rev(Usable(x), axis.Of(x));
}

Array roll(const Array& x, const Array& shift, const AxisChoice& axis) {
  if (axis.is_all())
    return lax::reshape(roll(ravel(x), sum(shift), 0), x.shape());
  const Axes axes = axis.Of(x);
  const Array shifts = broadcast_to(shift, {std::ssize(axes)});
  Array rolled = x;
  for (int64_t i = 0; x.size() > 0 && i < std::ssize(axes); ++i) {
    const int64_t size = x.shape()[axes[i]];
    // The remainder comes first, since a large unsigned shift has no signed
    // form.
    const Array own = at(shifts, {i}).get(),
                within = SizeOf(own.dtype()) >= 4 && IsUnsigned(own.dtype())
                             ? astype(own % size, DefaultInt())
                             : own;
    rolled = take(rolled, (arange(size) - within) % size, axes[i],
                  {.mode = IndexMode::kClip});
  }
  return rolled;
}

Array repeat(const Array& x, int64_t count, std::optional<int64_t> axis) {
  if (!axis) return repeat(ravel(x), count, 0);
  const int64_t chosen = NormalizeAxis(*axis, x.ndim());
  Shape stretched = x.shape(), merged = x.shape();
  stretched.insert(chosen + 1, count);
  merged[chosen] *= count;
  return lax::reshape(lax::broadcast_in_dim(
                          x, stretched, OtherAxes(x.ndim() + 1, {chosen + 1})),
                      merged);
}

Array tile(const Array& x, Shape repeats) {
  Shape own = x.shape();
  while (own.size() < repeats.size()) own.insert(0, 1);
  while (repeats.size() < own.size()) repeats.insert(0, 1);
  Shape before, repeated, merged;
  for (size_t axis = 0; axis < own.size(); ++axis) {
    before.append({1, own[axis]});
    repeated.append({repeats[axis], own[axis]});
    merged.push_back(NumElements({repeats[axis], own[axis]}));
  }
  return lax::reshape(BroadcastTo(lax::reshape(Usable(x), before), repeated),
                      merged);
}

Array pad(const Array& x, const PadWidths& widths, const Array& constant) {
  WindowParams window = {x.shape(), {}, Shape(x.ndim(), 1)};
  for (const auto& [before, after] : ForEachAxis(x, widths)) {
    window.shape[window.starts.size()] += before + after;
    window.starts.push_back(before);
  }
  Array padded = lax::pad(x, window);
  if (constant.is_null()) return padded;
  const Array inside = lax::pad(ones(x.shape(), DType::kBool), window);
  return where(inside, padded, ConvertTo(constant, {x.dtype(), x.weak_type()}));
}

Array pad(const Array& x, const PadWidths& widths, std::string_view mode) {
  Array padded = x;
  int64_t axis = 0;
  for (const auto& [before, after] : ForEachAxis(x, widths)) {
    const int64_t size = x.shape()[axis];
    padded =
        take(padded, PaddingSource(arange(-before, size + after), size, mode),
             axis++, {.mode = IndexMode::kClip});
  }
  return padded;
}

Array diagonal(const Array& x, int64_t k, int64_t axis1, int64_t axis2) {
  const Array matrices = moveaxis(x, {axis1, axis2}, {-2, -1});
  Shape flat = matrices.shape();
  const int64_t columns = flat.back();
  flat.pop_back();
  const int64_t rows = std::exchange(flat.back(), flat.back() * columns);
  // In a flattened matrix, a diagonal is a slice with a stride.
  WindowParams window = {flat, Shape(flat.size(), 0), Shape(flat.size(), 1)};
  window.shape.back() = std::max<int64_t>(
      k >= 0 ? std::min(rows, columns - k) : std::min(rows + k, columns), 0);
  window.starts.back() = k >= 0 ? k : -k * columns;
  window.strides.back() = columns + 1;
  return lax::slice(lax::reshape(matrices, flat), window);
}

Array diag(const Array& x, int64_t k) {
  if (x.ndim() == 2) return diagonal(x, k);
  if (x.ndim() != 1)
    throw ValueError(Format("diag needs a vector or a matrix, but was given {}",
                            x.type().ToString()));
  const int64_t n = x.size() + std::abs(k);
  return lax::reshape(
      lax::pad(x, {{NumElements({n, n})}, {k >= 0 ? k : -k * n}, {n + 1}}),
      {n, n});
}

Array trace(const Array& x, int64_t k, int64_t axis1, int64_t axis2) {
  return sum(diagonal(x, k, axis1, axis2), -1);
}

Array tril(const Array& x, int64_t k) {
  return where(DiagonalNumbers(x) <= k, x, ScalarLike(x, 0));
}

Array triu(const Array& x, int64_t k) {
  return where(DiagonalNumbers(x) >= k, x, ScalarLike(x, 0));
}

}  // namespace tracespec
