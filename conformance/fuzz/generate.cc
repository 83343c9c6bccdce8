#include "conformance/fuzz/generate.h"

#include "conformance/fuzz/generator.h"

namespace tracespec::fuzz {

Term Generate(uint64_t seed, uint64_t number) {
  std::seed_seq seeds = {seed, seed >> 32, number};
  Generator generator(seeds);
  ValueType type = generator.AnyType(generator.InexactKind());
  if (generator.OneIn(40)) type = type.WithAxis(0, 0);
  // JAX compiles each operation outside jit on its own, which takes most of a
  // run's time.
  if (generator.OneIn(5))
    return generator.Transformed(type, {.budget = 4 + generator.Below(6)});
  const ValueType argument = generator.AnyType(generator.InexactKind());
  const Site site = {.budget = 5 + generator.Below(10),
                     .variables = {{generator.NewName('x'), argument}}};
  const Term body = {type,
                     "",
                     {generator.Transformed(type, site)},
                     "",
                     {site.variables[0].name}};
  return {type, "jax.jit(@0)(@1)", {body, generator.Value(argument, {})}};
}

}  // namespace tracespec::fuzz
