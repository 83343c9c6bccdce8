#include "reference/numpy/convolution.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/lax_forms.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {

namespace lax {
namespace {

// Puts ones in an empty list, and the usual order in an empty spec.
void Complete(ConvolutionOptions& options, int64_t rank) {
  for (Shape* steps : {&options.window_strides, &options.lhs_dilation,
                       &options.rhs_dilation}) {
    if (steps->empty()) *steps = Shape(rank - 2, 1);
    if (std::ssize(*steps) != rank - 2 ||
        std::ranges::any_of(*steps, [](int64_t step) { return step < 1; }))
      throw ValueError(
          Format("a convolution needs a positive stride or dilation for each "
                 "of {}, but was given {}",
                 CountOf(rank - 2, "spatial axis", "spatial axes"),
                 FormatTuple(*steps)));
  }
  if (options.padding.empty()) options.padding.resize(rank - 2);
  if (std::ssize(options.padding) != rank - 2)
    throw ValueError(Format("a convolution over {} has a padding for {}",
                            CountOf(rank - 2, "axis", "axes"),
                            options.padding.size()));
  for (Axes* spec : {&options.lhs_spec, &options.rhs_spec, &options.out_spec}) {
    if (spec->empty()) *spec = AxisRange(0, rank);
  }
}

// Both have their axes in the usual order.
void RequireGroupsFit(const Type& x, const Type& kernel,
                      const ConvolutionOptions& options) {
  const int64_t by_feature = options.feature_group_count,
                by_batch = options.batch_group_count;
  if (by_feature >= 1 && by_batch >= 1 && (by_feature == 1 || by_batch == 1) &&
      x.shape()[1] == kernel.shape()[1] * by_feature &&
      x.shape()[0] % by_batch == 0 &&
      kernel.shape()[0] % (by_feature * by_batch) == 0)
    return;
  throw ValueError(Format(
      "a kernel from {} to {} does not suit a batch of {} with {}, in {} and "
      "{}",
      CountOf(kernel.shape()[1], "feature"), kernel.shape()[0], x.shape()[0],
      CountOf(x.shape()[1], "feature"), CountOf(by_feature, "feature group"),
      CountOf(by_batch, "batch group")));
}

// From (places..., others...) to (windows..., places in a window...,
// others...).
Array Windows(const Array& x, const Shape& window,
              const ConvolutionOptions& options) {
  const int64_t count = std::ssize(window);
  if (count == 0) return x;
  Shape grid;
  for (int64_t axis = 0; axis < count; ++axis) {
    const int64_t room =
        x.shape()[axis] - (window[axis] - 1) * options.rhs_dilation[axis] - 1;
    grid.push_back(room < 0 ? 0 : room / options.window_strides[axis] + 1);
  }
  grid = Concat(Concat(grid, window), {1});
  const auto steps = [&](int64_t axis, int64_t step) {
    return mul(broadcasted_iota(DType::kInt32, grid, axis),
               Array::Filled(Type(DType::kInt32, {}), step));
  };
  Arrays places;
  for (int64_t axis = 0; axis < count; ++axis)
    places.push_back(lax::add(steps(axis, options.window_strides[axis]),
                              steps(count + axis, options.rhs_dilation[axis])));
  return gather(x, lax::concatenate(places, 2 * count), /*clamp=*/false);
}

}  // namespace

Array conv_general_dilated(const Array& lhs, const Array& rhs,
                           ConvolutionOptions options) {
  const int64_t rank = lhs.ndim(), count = rank - 2;
  if (rank < 2 || rhs.ndim() != rank)
    throw TypeError(
        Format("a convolution needs operands of one rank, which is at least 2, "
               "but was given {} and {}",
               lhs.type().ToString(), rhs.type().ToString()));
  // Otherwise the gather would give a weak operand a strong cotangent.
  if (lhs.weak_type() && rhs.weak_type())
    return WithWeaknessOf(
        lhs.type(),
        conv_general_dilated(convert_element_type(lhs, lhs.dtype()),
                             convert_element_type(rhs, rhs.dtype()), options));
  Complete(options, rank);
  const Array x = lax::transpose(lhs, options.lhs_spec),
              kernel = lax::transpose(rhs, options.rhs_spec);
  RequireGroupsFit(x.type(), kernel.type(), options);

  std::vector<Padding> paddings(rank);
  for (int64_t axis = 0; axis < count; ++axis)
    paddings[axis] = {options.padding[axis].first, options.padding[axis].second,
                      options.lhs_dilation[axis] - 1};
  const Shape window(Span<int64_t>(kernel.shape()).subspan(2));
  const Array windows =
      Windows(pad(lax::transpose(x, Concat(AxisRange(2, rank), {0, 1})),
                  Array(), paddings),
              window, options);

  // Either the batch or the features are cut into groups, each with its own
  // part of the kernel.
  const int64_t groups =
                    options.feature_group_count * options.batch_group_count,
                batch = x.shape()[0] / options.batch_group_count,
                inputs = kernel.shape()[1], outputs = kernel.shape()[0],
                next = 2 * count;
  const bool by_batch = options.batch_group_count > 1;
  const Span<int64_t> grid = Span<int64_t>(windows.shape()).first(next);
  const Array product = lax::dot_general(
      lax::reshape(windows,
                   Concat(grid, by_batch ? Shape{groups, batch, inputs}
                                         : Shape{batch, groups, inputs})),
      lax::reshape(kernel, Concat({groups, outputs / groups, inputs}, window)),
      {Concat({next + 2}, AxisRange(count, next)),
       AxisRange(2, rank + 1),
       {by_batch ? next : next + 1},
       {0}});
  // Its axes are the group, the windows, the batch and the group's outputs.
  const Array result = lax::reshape(
      lax::transpose(
          product, Concat({count + 1, 0, count + 2}, AxisRange(1, count + 1))),
      Concat({batch, outputs}, grid.first(count)));
  return lax::transpose(
      result, InversePermutation(NormalizeAxes(options.out_spec, rank)));
}

PadWidths padtype_to_pads(const Shape& sizes, const Shape& window,
                          const Shape& strides, std::string_view padding) {
  if (padding != "VALID" && padding != "SAME" && padding != "SAME_LOWER")
    throw RuntimeError(Format("'{}' is no kind of padding", padding));
  if (window.size() != sizes.size() || strides.size() != sizes.size() ||
      std::ranges::any_of(strides, [](int64_t step) { return step < 1; }))
    throw ValueError(
        Format("a window of {} in steps of {} does not suit the sizes {}",
               FormatTuple(window), FormatTuple(strides), FormatTuple(sizes)));
  PadWidths widths(sizes.size());
  for (size_t axis = 0; padding != "VALID" && axis < sizes.size(); ++axis) {
    const int64_t windows = (sizes[axis] + strides[axis] - 1) / strides[axis];
    const int64_t total = std::max<int64_t>(
        (windows - 1) * strides[axis] + window[axis] - sizes[axis], 0);
    const int64_t low = padding == "SAME" ? total / 2 : total - total / 2;
    widths[axis] = {low, total - low};
  }
  return widths;
}

}  // namespace lax

Array convolve(const Array& x, const Array& y, std::string_view mode) {
  if (x.ndim() != 1 || y.ndim() != 1 || x.size() == 0 || y.size() == 0)
    throw ValueError(
        Format("convolve and correlate need vectors that are not empty, but "
               "were given {} and {}",
               x.type().ToString(), y.type().ToString()));
  if (x.size() < y.size()) return convolve(y, x, mode);
  if (mode != "full" && mode != "same" && mode != "valid")
    throw ValueError(Format("'{}' is no mode of convolve or correlate", mode));
  const int64_t overhang = y.size() - 1;
  const PadWidths padding = {
      mode == "full"   ? std::pair(overhang, overhang)
      : mode == "same" ? std::pair(overhang - overhang / 2, overhang / 2)
                       : std::pair<int64_t, int64_t>()};
  const Arrays in = Promote("convolve", {x, y}, Domain::kInexact);
  return ravel(lax::conv_general_dilated(expand_dims(in[0], {0, 1}),
                                         expand_dims(flip(in[1]), {0, 1}),
                                         {.padding = padding}));
}

Array correlate(const Array& x, const Array& y, std::string_view mode) {
  // With an even window, which way "same" leans depends on the longer vector.
  return x.size() < y.size() ? flip(convolve(conj(y), flip(x), mode))
                             : convolve(x, flip(conj(y)), mode);
}

}  // namespace tracespec
