#include "reference/interpreters/jvp.h"

#include "reference/interpreters/masks.h"

namespace tracespec {

Duals JvpFunction(TraceLabel label, ArraySpan primals, ArraySpan tangents,
                  const FlatFunction& f) {
  JvpTrace trace(std::move(label));
  return trace.Unwrap(
      trace.Run([&] { return f(trace.Wrap(primals, tangents)); }));
}

Arrays JvpTrace::Process(const Primitive& primitive, ArraySpan operands) {
  const auto [primals, tangents] = Unwrap(operands);
  if (AllNull(tangents) &&
      !primitive.NeedsRuleForZeroTangents(/*linearizing=*/false))
    return parent().Process(primitive, primals);
  const TraceScope scope(parent());
  const Duals results = primitive.Jvp(primals, tangents);
  return Wrap(results.primals, results.tangents);
}

Arrays JvpTrace::Wrap(ArraySpan primals, ArraySpan tangents) const {
  Arrays values;
  for (size_t i = 0; i < primals.size(); ++i) {
    const bool is_constant =
        tangents[i].is_null() || !HasTangent(primals[i].type());
    values.push_back(is_constant ? primals[i]
                                 : Array(MakeRc<JvpTracer>(record(), primals[i],
                                                           tangents[i])));
  }
  return values;
}

Duals JvpTrace::Unwrap(ArraySpan values) const {
  Duals duals;
  for (const Array& value : values) {
    CheckUsable(value);
    const auto* tracer = Own<JvpTracer>(value);
    duals.primals.push_back(tracer ? tracer->primal : value);
    duals.tangents.push_back(tracer ? tracer->tangent : Array());
  }
  return duals;
}

}  // namespace tracespec
