// Convolution, as a product with the windows of an array. So its derivative and
// batch rules are those of padding, gathering and dot_general.

#ifndef REFERENCE_NUMPY_CONVOLUTION_H_
#define REFERENCE_NUMPY_CONVOLUTION_H_

#include <optional>
#include <string_view>

#include "reference/numpy/shaping.h"

namespace tracespec {

namespace lax {

// An empty list means ones, no padding, or the usual order of axes.
struct ConvolutionOptions {
  Shape window_strides;
  PadWidths padding;
  Shape lhs_dilation;
  Shape rhs_dilation;
  // Each lists two axes and then the spatial ones: the batch and the features
  // of the input, the output and input features of the kernel, and the batch
  // and the features of the result.
  Axes lhs_spec;
  Axes rhs_spec;
  Axes out_spec;
  int64_t feature_group_count = 1;
  int64_t batch_group_count = 1;
};

// As in XLA, the kernel is not flipped.
Array conv_general_dilated(const Array& lhs, const Array& rhs,
                           ConvolutionOptions options = {});

// `padding` is "VALID", "SAME" or "SAME_LOWER".
PadWidths padtype_to_pads(const Shape& sizes, const Shape& window,
                          const Shape& strides, std::string_view padding);

}  // namespace lax

// Of two vectors. `mode` is "full", "same" or "valid".
Array convolve(const Array& x, const Array& y, std::string_view mode = "full");
Array correlate(const Array& x, const Array& y,
                std::string_view mode = "valid");

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_CONVOLUTION_H_
