// What each interpreter does with a call of a custom_jvp or custom_vjp
// function.
//
// The two that differentiate run the rule in the body's place. The others must
// pass the call on with its rule, since a derivative may be taken further out:
// vmap wraps it, and tracing keeps it beside the traced body.

#include "reference/interpreters/batched_custom_call.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/staged_custom_call.h"
#include "reference/interpreters/vmap.h"

namespace tracespec {

CallResults JvpTrace::ProcessCustomCall(const CustomCall& call,
                                        ArraySpan operands) {
  const auto [primals, tangents] = Unwrap(operands);
  if (AllNull(tangents)) return parent().ProcessCustomCall(call, primals);
  const TraceScope scope(parent());
  const auto [duals, form] = call.Jvp(primals, tangents, {});
  return {Wrap(duals.primals, duals.tangents), form};
}

CallResults LinearizeTrace::ProcessCustomCall(const CustomCall& call,
                                              ArraySpan operands) {
  const auto [primals, tangents] = Unwrap(operands);
  if (AllNull(tangents)) return parent().ProcessCustomCall(call, primals);
  const TraceScope scope(tangents_);
  auto [duals, form] = call.Jvp(primals, tangents, {use_});
  SeparateDuals(tangents_, [&] { return call.name(); }, duals);
  return {Wrap(duals.primals, duals.tangents), form};
}

// Even with no batched operand, the body may have captured a batched value.
CallResults BatchTrace::ProcessCustomCall(const CustomCall& call,
                                          ArraySpan operands) {
  const Batch batch = Unwrap(operands);
  const auto [values, form] = parent().ProcessCustomCall(
      *MakeRc<BatchedCustomCall>(call, axis_, batch.dims, record()),
      batch.values);
  return {Wrap(values, static_cast<const BatchedForm&>(*form).dims),
          form->inner};
}

CallResults StagingTrace::ProcessCustomCall(const CustomCall& call,
                                            ArraySpan operands) {
  if (IsKnown(operands)) return parent().ProcessCustomCall(call, operands);
  const TraceScope scope(*this);
  // Partial evaluation builds linear maps, which need no derivative of their
  // own. But a call with a backward rule must refuse to be transposed.
  if ((stage_ == Stage::kPartialEval && !call.is_backward_only()) ||
      IsEvaluatedAtCompileTime(operands))
    return call.Call(operands);

  Rc<const ResultForm> form;
  const Closure body = TraceToProgram({"a call", call.function()},
                                      TypesOf(operands), [&](ArraySpan inputs) {
                                        CallResults results = call.Call(inputs);
                                        form = results.form;
                                        return results.values;
                                      });
  return {Record(*StageCustomCall(*MakeRc<TracedCall>(call, body, form)),
                 body.Operands(operands)),
          form};
}

}  // namespace tracespec
