// The checks of jax_debug_nans and jax_debug_infs.

#ifndef REFERENCE_CORE_VALID_NUMBERS_H_
#define REFERENCE_CORE_VALID_NUMBERS_H_

#include <string_view>

#include "reference/core/array.h"

namespace tracespec {

// For what a primitive has just computed. So a jit hides what does not reach
// its results.
void RequireValidNumbers(std::string_view primitive, ArraySpan results);

}  // namespace tracespec

#endif  // REFERENCE_CORE_VALID_NUMBERS_H_
