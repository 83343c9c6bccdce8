#include "reference/interpreters/repeated_batch.h"

#include <algorithm>

#include "reference/core/trace.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/lax.h"

namespace tracespec {

bool MayBeTransposed() {
  return CurrentTrace().IsStaged() || CurrentTrace().IsLinearized();
}

BatchDims WithRepeatedResults(const NamedAxis& axis, const Types& results,
                              BatchDims dims) {
  for (size_t i = 0; i < dims.size(); ++i) {
    // An empty batch has no element that could stand for the others.
    if (dims[i] == kUnbatched && HasTangent(results[i]))
      dims[i] = results[i].LeadingDim().WithRepeated(axis.size > 0);
  }
  return dims;
}

bool AllRepeatedOrUnbatched(const BatchDims& dims) {
  return std::ranges::all_of(dims, [](const BatchDim& dim) {
    return dim.is_repeated() || dim == kUnbatched;
  });
}

Array WithoutRepeats(const Array& value, const BatchDim& dim) {
  if (dim == kUnbatched) return value;
  return lax::squeeze(lax::slice_in_dim(value, 0, 1, dim), {int64_t{dim}});
}

Arrays BatchTrace::ProcessRepeated(const Primitive& primitive,
                                   ArraySpan operands,
                                   const Batch& batch) const {
  // With no cotangent to keep apart, a result can be unbatched again, so that
  // a program may branch on it.
  if (primitive.operation() &&
      !Any(HaveTangents(primitive.InferTypes(operands)))) {
    Arrays elements;
    for (size_t i = 0; i < operands.size(); ++i)
      elements.push_back(WithoutRepeats(batch.values[i], batch.dims[i]));
    return Bind(primitive, elements);
  }
  Batch results = primitive.Vmap(axis_, batch);
  for (BatchDim& dim : results.dims) dim = dim.WithRepeated(true);
  return Wrap(results.values, results.dims);
}

}  // namespace tracespec
