// jax.random.

#include "python/native/define.h"
#include "reference/tracespec.h"

namespace tracespec::python {

namespace {

template <typename F>
void DefInRandom(nb::module_& module, const char* name, F f) {
  Def(module, Format("random_{}", name).c_str(), f, name);
}

template <auto kSample>
Array Sampled(Array key, Sizes shape, OptionalDType dtype) {
  return kSample(key, shape, dtype);
}

}  // namespace

void DefRandom(nb::module_& module) {
  DefInRandom(module, "key", random::key);
  DefInRandom(module, "key_data", random::key_data);
  DefInRandom(module, "wrap_key_data", random::wrap_key_data);
  DefInRandom(module, "split",
              [](Array key, Sizes shape) { return random::split(key, shape); });
  DefInRandom(module, "fold_in", random::fold_in);
  DefInRandom(module, "bits", Sampled<random::bits>);
  DefInRandom(module, "normal", Sampled<random::normal>);
  DefInRandom(module, "exponential", Sampled<random::exponential>);
  DefInRandom(module, "gumbel", Sampled<random::gumbel>);
  DefInRandom(
      module, "uniform",
      [](Array key, Sizes shape, OptionalDType dtype, Array low, Array high) {
        return random::uniform(key, shape, dtype, low, high);
      });
  DefInRandom(
      module, "randint",
      [](Array key, Sizes shape, Array low, Array high, OptionalDType dtype) {
        return random::randint(key, shape, low, high, dtype);
      });
  DefInRandom(module, "bernoulli",
              [](Array key, Array p, std::optional<Sizes> shape) {
                return random::bernoulli(key, p, shape);
              });
  DefInRandom(module, "categorical",
              [](Array key, Array logits, int64_t axis,
                 std::optional<Sizes> shape, bool replace) {
                return random::categorical(key, logits, axis, shape, replace);
              });
  DefInRandom(module, "permutation", random::permutation);
  DefInRandom(module, "choice",
              [](Array key, Array x, Sizes shape, bool replace, ArrayOrNull p,
                 int64_t axis) {
                return random::choice(key, x, shape, replace, p, axis);
              });
}

}  // namespace tracespec::python
