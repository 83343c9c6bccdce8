// The interpreter behind vmap.

#ifndef REFERENCE_INTERPRETERS_VMAP_H_
#define REFERENCE_INTERPRETERS_VMAP_H_

#include "reference/base/axis_scope.h"
#include "reference/core/trace.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

// Shows a function one element of a batch, while computing all of them.
class BatchTrace final : public TransformTrace {
 public:
  BatchTrace(TraceLabel label, NamedAxis axis)
      : TransformTrace(std::move(label)), axis_(std::move(axis)) {}
  // Continues `running`, so that the values which a custom call captured under
  // it are still batched.
  BatchTrace(Rc<const TraceRecord> running, NamedAxis axis)
      : TransformTrace(std::move(running)), axis_(std::move(axis)) {}

  // A null array stays null, and counts as unbatched.
  Array Wrap(const Array& value, const BatchDim& dim) const;
  Arrays Wrap(ArraySpan values, const BatchDims& dims) const;
  Batch Unwrap(ArraySpan values) const;

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override;

 private:
  Arrays ProcessRepeated(const Primitive& primitive, ArraySpan operands,
                         const Batch& batch) const;

  NamedAxis axis_;
  AxisScope scope_{axis_};
};

Batch BatchFunction(const NamedAxis& axis, const Batch& operands,
                    const FlatFunction& f);

bool AnyBatched(const BatchDims& dims);
// TangentDim for each.
BatchDims TangentDims(const Types& elements, BatchDims dims);
Types ElementTypes(const NamedAxis& axis, const Batch& batch);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_VMAP_H_
