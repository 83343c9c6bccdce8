#include "reference/core/trace.h"

#include "reference/core/placement.h"
#include "reference/core/valid_numbers.h"

namespace tracespec {
namespace {

class Evaluator final : public Trace {
 public:
  Arrays Process(const Primitive& primitive, ArraySpan operands) override {
    // Every running trace has taken its own tracers off by now.
    bool is_placed = !primitive.meshes().empty();
    for (const Array& operand : operands) {
      if (const Tracer* tracer = operand.tracer()) RejectEscaped(*tracer);
      is_placed |= operand.placed() != nullptr;
    }
    const TraceScope scope(*this);
    Arrays results = is_placed ? EvaluateInPlace(primitive, operands)
                               : primitive.Evaluate(operands);
    if (CurrentConfig().debug_nans || CurrentConfig().debug_infs) [[unlikely]]
      RequireValidNumbers(primitive.name(), results);
    // A call may hand on an operand or a constant, which donating the result
    // must not delete.
    for (Array& result : results) {
      if (!result.node()->is_unique() && !primitive.operation() &&
          !result.node()->literal())
        result = Distinct(result);
    }
    return results;
  }

  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override {
    const TraceScope scope(*this);
    return call.Call(operands);
  }
};

}  // namespace

Trace& EvalTrace() {
  static constinit Evaluator evaluator;
  return evaluator;
}

Arrays Bind(const Primitive& primitive, ArraySpan operands) {
  for (const Array& operand : operands) CheckUsable(operand);
  return CurrentTrace().Process(primitive, operands);
}

CallResults Bind(const CustomCall& call, ArraySpan operands) {
  for (const Array& operand : operands) CheckUsable(operand);
  return CurrentTrace().ProcessCustomCall(call, operands);
}

}  // namespace tracespec
