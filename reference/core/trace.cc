#include "reference/core/trace.h"

#include "reference/core/placement.h"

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
    return is_placed ? EvaluateInPlace(primitive, operands)
                     : primitive.Evaluate(operands);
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
