// Reading NumPy's `pad_width` argument.

#ifndef TRACESPEC_REFERENCE_NUMPY_PAD_WIDTHS_H_
#define TRACESPEC_REFERENCE_NUMPY_PAD_WIDTHS_H_

#include "reference/numpy/shaping.h"

namespace tracespec {

// `widths` holds one number, one pair, or a pair for each axis.
PadWidths PadWidthsOf(const Array& widths);

}  // namespace tracespec

#endif  // TRACESPEC_REFERENCE_NUMPY_PAD_WIDTHS_H_
