#include "conformance/fuzz/generate.h"

#include "conformance/fuzz/generator.h"

namespace tracespec::fuzz {

Term Generate(uint64_t seed, uint64_t number) {
  std::seed_seq seeds = {seed, seed >> 32, number};
  Generator generator(seeds);
  ValueType type = generator.AnyType(generator.InexactKind());
  if (generator.OneIn(40)) type = type.WithAxis(0, 0);
  return generator.Transformed(type, {.budget = 6 + generator.Below(20)});
}

}  // namespace tracespec::fuzz
