// vmap: apply a function to a whole batch at once.
//
// The law: vmap(f)(xs) is the stack of f(x) for each x in xs, but f runs once.
//
// A tracer has the type of one element. It holds the whole batch, and the axis
// where that lies. Each primitive's Vmap rule says what to bind in its place,
// and where the result's batch then is. For sum(x) over the rows of a
// float32[5,3]:
//
//   f sees     float32[3], and binds reduce_sum over axis 0
//   the rule   binds reduce_sum over axis 1 of the float32[5,3]
//   f gets     float32[], which holds a float32[5] with its batch at 0
//
// A value that is the same for every element gets no tracer, and is computed
// once.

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
  // In repeated_batch.cc, which says why.
  Arrays ProcessRepeated(const Primitive& primitive, ArraySpan operands,
                         const Batch& batch) const;

  NamedAxis axis_;
  AxisScope scope_{axis_};
};

// The whole transform, on flat lists.
Batch BatchFunction(const NamedAxis& axis, const Batch& operands,
                    const FlatFunction& f);

bool AnyBatched(const BatchDims& dims);
// TangentDim for each.
BatchDims TangentDims(const Types& elements, BatchDims dims);
Types ElementTypes(const NamedAxis& axis, const Batch& batch);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_VMAP_H_
