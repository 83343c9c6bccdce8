#include "reference/library/keys.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::random {

namespace {

constexpr DType kWord = DType::kUint32;

bool IsTyped(const Array& keys) { return keys.dtype() == DType::kKey; }

Array Typed(std::string_view function, const Array& keys) {
  if (IsTyped(keys)) return keys;
  if (keys.dtype() != kWord || keys.ndim() == 0 || keys.shape().back() != 2)
    Reject(Rule::kRandomNotAKey,
           Format("`{}` was given {}", function, keys.type().ToString()));
  return lax::bitcast_convert_type(keys, DType::kKey);
}

Array OfKindOf(const Array& model, const Array& keys) {
  return IsTyped(model) ? keys : key_data(keys);
}

Array Pairs(const Array& high, const Array& low) {
  return wrap_key_data(stack({high, low}, -1));
}

// No array has 2^32 elements of this size, so the high words are zero.
Array Enciphered(const Array& key, const Shape& shape) {
  const Array low = lax::reshape(
      lax::broadcasted_iota(kWord, {NumElements(shape)}, 0), shape);
  return lax::threefry2x32(key, Pairs(Zeros(low.type()), low));
}

void RequireScalar(std::string_view function, const Array& x) {
  if (x.ndim() == 0 && !IsTyped(x)) return;
  throw TypeError(
      Format("`{}` takes one number, but was given {}; use vmap for several",
             function, x.type().ToString()));
}

}  // namespace

Array key(const Array& seed) {
  RequireScalar("key", seed);
  if (!IsInteger(seed.dtype()))
    throw TypeError(
        Format("a seed must be an integer, but is {}", seed.type().ToString()));
  const Array high = SizeOf(seed.dtype()) == 8
                         ? lax::shift_right_logical(seed, ScalarLike(seed, 32))
                         : ScalarLike(seed, 0);
  return Pairs(lax::convert_element_type(high, kWord),
               lax::convert_element_type(seed, kWord));
}

Array PRNGKey(const Array& seed) { return key_data(key(seed)); }

Array key_data(const Array& keys) {
  return lax::bitcast_convert_type(Typed("key_data", keys), kWord);
}

Array wrap_key_data(const Array& words) {
  if (IsTyped(words))
    Reject(Rule::kRandomNotAKey,
           "`wrap_key_data` was given keys that are wrapped already");
  return Typed("wrap_key_data", words);
}

Array OneKey(std::string_view function, const Array& key) {
  Array typed = Typed(function, key);
  if (typed.ndim() != 0)
    Reject(Rule::kRandomSeveralKeys,
           Format("`{}` was given {}, which is {}", function,
                  key.type().ToString(), CountOf(typed.size(), "key")));
  return typed;
}

Array split(const Array& key, const Shape& shape) {
  return OfKindOf(key, Enciphered(OneKey("split", key), shape));
}

Array fold_in(const Array& key, const Array& data) {
  const Array typed = OneKey("fold_in", key);
  RequireScalar("fold_in", data);
  const Array low = lax::convert_element_type(data, kWord);
  return OfKindOf(key,
                  lax::threefry2x32(typed, Pairs(ScalarLike(low, 0), low)));
}

Array BitsOf(const Array& key, const Shape& shape, DType dtype) {
  const Array words = key_data(Enciphered(key, shape));
  if (dtype == DType::kUint64)
    return lax::bitcast_convert_type(lax::rev(words, {words.ndim() - 1}),
                                     dtype);
  const auto word = [&](int64_t i) { return at(words, {Ellipsis(), i}).get(); };
  return lax::convert_element_type(lax::bitwise_xor(word(0), word(1)), dtype);
}

Array bits(const Array& key, const Shape& shape, std::optional<DType> dtype) {
  const Array typed = OneKey("bits", key);
  const DType chosen = Canonical(dtype.value_or(DType::kUint64));
  if (!IsUnsigned(chosen))
    throw ValueError(
        Format("`bits` gives unsigned integers, but was asked for {}",
               NameOf(chosen)));
  return BitsOf(typed, shape, chosen);
}

}  // namespace tracespec::random
