#include "reference/hijax/batch_rule.h"

#include <algorithm>
#include <utility>

#include "reference/hijax/checks.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {
namespace {

Batch ApplyBatchRule(const HiPrim& prim, const NamedAxis& axis,
                     const Batch& operands) {
  const auto [result, dims, repeated] =
      prim.batch(axis, prim.inputs().structure.Unflatten(operands.values),
                 DimsToTree(prim.inputs(), operands.dims));
  BatchDims flat_dims = DimsFromTree(prim, prim.outputs(), dims);
  for (size_t i = 0; i < flat_dims.size(); ++i)
    flat_dims[i] = flat_dims[i].WithRepeated(IsSet(repeated, i));
  return {CheckedResult(prim, "batch", result, flat_dims, axis), flat_dims};
}

// A rule takes a repeated operand for a batched one. So ask it which results
// would be unbatched without the repeats.
Mask ResultsOfRepeats(const HiPrim& prim, const NamedAxis& axis,
                      const Batch& operands) {
  Mask same;
  if (std::ranges::none_of(operands.dims, &BatchDim::is_repeated)) return same;
  TraceToProgram(
      {"a batch rule"}, TypesOf(operands.values), [&](ArraySpan values) {
        Batch plain{Arrays(values), operands.dims};
        for (size_t i = 0; i < values.size(); ++i) {
          if (plain.dims[i].is_repeated())
            plain.values[i] = WithoutRepeats(
                values[i], std::exchange(plain.dims[i], kUnbatched));
        }
        for (const BatchDim& dim : ApplyBatchRule(prim, axis, plain).dims)
          same.push_back(AllRepeatedOrUnbatched({dim}));
        return Arrays();
      });
  return same;
}

}  // namespace

Batch VmapByRule(const HiPrim& prim, const NamedAxis& axis,
                 const Batch& operands) {
  Batch results = ApplyBatchRule(prim, axis, operands);
  const Mask same = ResultsOfRepeats(prim, axis, operands);
  for (size_t i = 0; i < same.size(); ++i) {
    if (same[i]) results.dims[i] = results.dims[i].WithRepeated(true);
  }
  return results;
}

}  // namespace tracespec
