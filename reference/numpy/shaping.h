// Functions that rearrange, join and cut arrays. Negative axes count from the
// end.

#ifndef REFERENCE_NUMPY_SHAPING_H_
#define REFERENCE_NUMPY_SHAPING_H_

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "reference/core/array.h"
#include "reference/numpy/reductions.h"

namespace tracespec {

// One size may be -1, for whatever is left.
Array reshape(const Array& x, Shape shape);
Array ravel(const Array& x);
// With no permutation, reverses the axes.
Array transpose(const Array& x);
Array transpose(const Array& x, const Axes& permutation);
Array swapaxes(const Array& x, int64_t first, int64_t second);
Array moveaxis(const Array& x, const Axes& sources, const Axes& destinations);
// `axes` are positions in the result.
Array expand_dims(const Array& x, const Axes& axes);
Array squeeze(const Array& x, const AxisChoice& axis = {});

// With an empty axis, joins the flattened arrays.
Array concatenate(ArraySpan parts, std::optional<int64_t> axis = 0);
Array stack(ArraySpan parts, int64_t axis = 0);
Arrays split(const Array& x, int64_t num_sections, int64_t axis = 0);
Arrays split(const Array& x, const Shape& boundaries, int64_t axis = 0);

Array flip(const Array& x, const AxisChoice& axis = {});
// With no axis, rolls the flattened array. `shift` is one number, or one for
// each axis.
Array roll(const Array& x, const Array& shift, const AxisChoice& axis = {});
// Each element `count` times. With no axis, of the flattened array.
Array repeat(const Array& x, int64_t count, std::optional<int64_t> axis = {});
Array tile(const Array& x, Shape repeats);

// How much to add before and after: one pair for all axes, or one for each.
using PadWidths = std::vector<std::pair<int64_t, int64_t>>;
Array pad(const Array& x, const PadWidths& widths, const Array& constant = {});
// `mode` is "edge", "wrap", "reflect" or "symmetric".
Array pad(const Array& x, const PadWidths& widths, std::string_view mode);

// `k` counts diagonals upwards from the main one.
Array diag(const Array& x, int64_t k = 0);
Array diagonal(const Array& x, int64_t k = 0, int64_t axis1 = 0,
               int64_t axis2 = 1);
Array trace(const Array& x, int64_t k = 0, int64_t axis1 = 0,
            int64_t axis2 = 1);
Array tril(const Array& x, int64_t k = 0);
Array triu(const Array& x, int64_t k = 0);

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_SHAPING_H_
