// jvp: forward-mode differentiation.
//
// The law: jvp(f, x, dx) is the pair of f(x) and the derivative of f at x along
// dx, which is linear in dx.
//
// The function runs on tracers that hold such pairs, and each primitive's Jvp
// rule takes pairs to pairs. For sin(x) * x, from (x, dx):
//
//   sin gives (s, ds) = (sin(x), dx * cos(x))
//   mul gives (s * x, ds * x + s * dx)
//
// A rule computes by binding primitives in the trace below. If that is another
// jvp, the result is a second derivative, and neither can mistake the other's
// tangents for its own: a tracer of another trace is a constant.

#ifndef REFERENCE_INTERPRETERS_JVP_H_
#define REFERENCE_INTERPRETERS_JVP_H_

#include "reference/core/trace.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

struct JvpTracer final : Tracer {
  JvpTracer(Rc<const TraceRecord> trace, const Array& primal, Array tangent)
      : Tracer(std::move(trace), primal.type()),
        primal(primal),
        tangent(std::move(tangent)) {}

  Array Primal() const override { return primal; }
  Arrays Contents() const override { return {primal, tangent}; }

  Array primal;
  Array tangent;
};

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
