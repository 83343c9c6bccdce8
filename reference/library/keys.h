// jax.random's keys, and the bits that they give. They are JAX's own.
//
// A key is a pair of 32-bit words. A typed key is one element of DType::kKey,
// and a raw key is a uint32[2]. Whatever comes from a key is the encryption of
// some counters under it, so each element is independent of the array's layout.

#ifndef REFERENCE_LIBRARY_KEYS_H_
#define REFERENCE_LIBRARY_KEYS_H_

#include <optional>
#include <string_view>

#include "reference/core/array.h"

namespace tracespec::random {

Array key(const Array& seed);
Array PRNGKey(const Array& seed);  // A raw one.

// Between arrays of typed keys and of raw ones.
Array key_data(const Array& keys);
Array wrap_key_data(const Array& words);

// Each returns keys of the kind that it is given.
Array split(const Array& key, const Shape& shape = {2});
Array fold_in(const Array& key, const Array& data);

Array bits(const Array& key, const Shape& shape = {},
           std::optional<DType> dtype = {});

// As a typed key. Throws unless it is one key, of either kind.
Array OneKey(std::string_view function, const Array& key);
// As `bits`, for a typed key, and in 64 bits even where those are off.
Array BitsOf(const Array& key, const Shape& shape, DType dtype);

}  // namespace tracespec::random

#endif  // REFERENCE_LIBRARY_KEYS_H_
