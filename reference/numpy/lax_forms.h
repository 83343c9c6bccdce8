// Functions of jax.lax that are made of other primitives here.

#ifndef REFERENCE_NUMPY_LAX_FORMS_H_
#define REFERENCE_NUMPY_LAX_FORMS_H_

#include <vector>

#include "reference/core/array.h"

namespace tracespec::lax {

// The slope is zero where `x` is on a bound.
Array clamp(const Array& low, const Array& x, const Array& high);

// Ties go away from zero.
Array RoundAwayFromZero(const Array& x);

// With no strides, they are 1.
Array slice(const Array& x, const Shape& starts, const Shape& limits,
            const Shape& strides = {});

// How many elements go before, after and between those along one axis. A
// negative count cuts some off.
struct Padding {
  int64_t low = 0;
  int64_t high = 0;
  int64_t interior = 0;
};
// A null `value` is zero.
Array pad(const Array& x, const Array& value,
          const std::vector<Padding>& paddings);

}  // namespace tracespec::lax

#endif  // REFERENCE_NUMPY_LAX_FORMS_H_
