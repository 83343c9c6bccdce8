#include "reference/core/trace.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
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

void TraceRecord::KeepOnlyName() const {
  struct Name final : OpaqueObject {
    explicit Name(std::string text) : name(std::move(text)) {}
    std::string Repr() const override { return name; }
    std::string TypeName() const override { return "function"; }

    std::string name;
  };
  if (label_.function)
    label_.function = Opaque(MakeRc<Name>(label_.function->Repr()));
}

std::string TraceRecord::ToString() const {
  std::string text(label_.transform);
  if (label_.function) text += Format(" of `{}`", label_.function->Repr());
  if (location_.is_known()) text += " at " + location_.ToString();
  return text;
}

std::string Tracer::DescribeOrigin() const {
  const std::string more = !trace_->has_ended() && trace_->explain
                               ? "\n" + trace_->explain(*this)
                               : "";
  return Format("it was made at {}, under {}{}", location_.ToString(),
                trace_->ToString(), more);
}

Trace& EvalTrace() {
  static constinit Evaluator evaluator;
  return evaluator;
}

void internal::RejectNull() {
  throw TypeError(
      "an array that was never given a value is used in an operation");
}

Arrays Bind(const Primitive& primitive, ArraySpan operands) {
  for (const Array& operand : operands) CheckUsable(operand);
  return CurrentTrace().Process(primitive, operands);
}

CallResults Bind(const CustomCall& call, ArraySpan operands) {
  for (const Array& operand : operands) CheckUsable(operand);
  return CurrentTrace().ProcessCustomCall(call, operands);
}

void RejectEscaped(const Tracer& tracer) {
  BlameScope::Reject(tracer.escape_rule(),
                     Format("a traced {} is used outside its transform\n{}",
                            tracer.type().ToString(), tracer.DescribeOrigin()));
}

void RejectNonlinear(std::string_view primitive) {
  BlameScope::Reject(
      Rule::kLinearTransposeNonlinearPrimitive,
      Format(
          "`{}` is applied to a value in which the function should be linear",
          primitive));
}

}  // namespace tracespec
