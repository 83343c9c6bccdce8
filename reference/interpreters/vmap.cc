#include "reference/interpreters/vmap.h"

#include <algorithm>

#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

struct BatchTracer final : Tracer {
  BatchTracer(Rc<const TraceRecord> trace, const Array& value,
              const BatchDim& dim, int64_t size)
      : Tracer(std::move(trace), value.type().WithoutBatch(dim, size)),
        value(value),
        dim(dim) {}

  Arrays Contents() const override { return {value}; }

  Array value;
  BatchDim dim;
};

}  // namespace

Batch BatchFunction(const NamedAxis& axis, const Batch& operands,
                    const FlatFunction& f) {
  BatchTrace trace(TraceLabel{"vmap"}, axis);
  return trace.Unwrap(
      trace.Run([&] { return f(trace.Wrap(operands.values, operands.dims)); }));
}

Arrays BatchTrace::Process(const Primitive& primitive, ArraySpan operands) {
  const Batch batch = Unwrap(operands);
  if (!AnyBatched(batch.dims) && !primitive.DependsOnAxis(axis_.name))
    return parent().Process(primitive, batch.values);
  // The rule may assume sound operands, and errors speak of the shapes that the
  // user sees.
  if (primitive.operation()) primitive.InferTypes(operands);
  const TraceScope scope(parent());
  if (AllRepeatedOrUnbatched(batch.dims) &&
      !primitive.DependsOnAxis(axis_.name))
    return ProcessRepeated(primitive, operands, batch);
  Batch results = primitive.Vmap(axis_, batch);
  // An operation's rule may give its result the dim of just one operand.
  if (primitive.operation()) {
    for (BatchDim& dim : results.dims) dim = dim.WithRepeated(false);
  }
  return Wrap(results.values, results.dims);
}

Array BatchTrace::Wrap(const Array& value, const BatchDim& dim) const {
  return dim == kUnbatched || value.is_null()
             ? value
             : Array(MakeRc<BatchTracer>(record(), value, dim, axis_.size));
}

Arrays BatchTrace::Wrap(ArraySpan values, const BatchDims& dims) const {
  Arrays wrapped;
  for (size_t i = 0; i < values.size(); ++i)
    wrapped.push_back(Wrap(values[i], dims[i]));
  return wrapped;
}

Batch BatchTrace::Unwrap(ArraySpan values) const {
  Batch batch;
  for (const Array& value : values) {
    if (!value.is_null()) CheckUsable(value);
    const auto* tracer = value.is_null() ? nullptr : Own<BatchTracer>(value);
    batch.values.push_back(tracer ? tracer->value : value);
    batch.dims.push_back(tracer ? tracer->dim : BatchDim(kUnbatched));
  }
  return batch;
}

bool AnyBatched(const BatchDims& dims) {
  return std::ranges::any_of(
      dims, [](const BatchDim& dim) { return dim != kUnbatched; });
}

BatchDims TangentDims(const Types& elements, BatchDims dims) {
  for (size_t i = 0; i < dims.size(); ++i)
    dims[i] = TangentDim(elements[i], dims[i]);
  return dims;
}

Types ElementTypes(const NamedAxis& axis, const Batch& batch) {
  Types types = TypesOf(batch.values);
  for (size_t i = 0; i < types.size(); ++i)
    types[i] = types[i].WithoutBatch(batch.dims[i], axis.size);
  return types;
}

}  // namespace tracespec
