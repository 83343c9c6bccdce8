// The interpreter of forward-mode differentiation.

#ifndef REFERENCE_INTERPRETERS_JVP_H_
#define REFERENCE_INTERPRETERS_JVP_H_

#include "reference/core/trace.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

// Carries a tangent along with each value.
class JvpTrace : public TransformTrace {
 public:
  using TransformTrace::TransformTrace;

  // A value whose tangent is zero needs no tracer, and gets none.
  Arrays Wrap(ArraySpan primals, ArraySpan tangents) const;
  Duals Unwrap(ArraySpan values) const;

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override;
};

// The whole transform, on flat lists.
Duals JvpFunction(TraceLabel label, ArraySpan primals, ArraySpan tangents,
                  const FlatFunction& f);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_JVP_H_
