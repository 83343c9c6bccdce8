// jax.random's samplers. Each takes a typed or a raw key, and turns its bits
// into the numbers that JAX does.

#ifndef REFERENCE_LIBRARY_RANDOM_H_
#define REFERENCE_LIBRARY_RANDOM_H_

#include <optional>

#include "reference/library/keys.h"
#include "reference/numpy/creation.h"

namespace tracespec::random {

// From `minval` up to `maxval`, which is left out.
Array uniform(const Array& key, const Shape& shape = {},
              OptionalDType dtype = {}, const Array& minval = 0.0,
              const Array& maxval = 1.0);
Array randint(const Array& key, const Shape& shape, const Array& minval,
              const Array& maxval, OptionalDType dtype = {});

Array normal(const Array& key, const Shape& shape = {},
             OptionalDType dtype = {});
Array exponential(const Array& key, const Shape& shape = {},
                  OptionalDType dtype = {});
Array gumbel(const Array& key, const Shape& shape = {},
             OptionalDType dtype = {});

// With no shape, these two draw once from each distribution.
Array bernoulli(const Array& key, const Array& p = 0.5,
                const std::optional<Shape>& shape = {});
Array categorical(const Array& key, const Array& logits, int64_t axis = -1,
                  const std::optional<Shape>& shape = {}, bool replace = true);

// In these two, an integer `x` stands for arange(x).
// If `independent`, each line along `axis` gets an order of its own.
Array permutation(const Array& key, const Array& x, int64_t axis = 0,
                  bool independent = false);
// With a null `p`, all are equally likely.
Array choice(const Array& key, const Array& x, const Shape& shape = {},
             bool replace = true, const Array& p = {}, int64_t axis = 0);

}  // namespace tracespec::random

#endif  // REFERENCE_LIBRARY_RANDOM_H_
