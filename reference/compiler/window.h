// Recognises the indices that a slice became.

#ifndef REFERENCE_COMPILER_WINDOW_H_
#define REFERENCE_COMPILER_WINDOW_H_

#include <optional>
#include <vector>

#include "reference/compiler/view.h"
#include "reference/core/array.h"

namespace tracespec {

// The part of `array` that a scatter at `indices` writes, in the shape of its
// updates. There is one if the indices are a regular grid inside the array.
std::optional<View> WindowAt(const View& array, const Array& indices);

// Boxes that cover all of `whole`, which is contiguous, but its `window`. There
// are such if the window is a box too.
std::optional<std::vector<WindowParams>> BordersAround(const View& whole,
                                                       const View& window);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_WINDOW_H_
