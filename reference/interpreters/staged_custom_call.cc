#include "reference/interpreters/staged_custom_call.h"

#include "reference/core/trace.h"
#include "reference/interpreters/batch_trace.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose.h"

namespace tracespec {
namespace {

// The call with its traced body, and with the captured values as operands.
class TracedCall final : public CustomCall {
 public:
  TracedCall(const CustomCall& call, const Closure& body)
      : call_(&call),
        body_(body.program),
        num_captured_(body.captured.size()) {}

  Opaque function() const override { return call_->function(); }
  bool is_backward_only() const override { return call_->is_backward_only(); }
  Arrays Call(ArraySpan operands) const override {
    return EvalProgram(*body_, operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return call_->Jvp(primals.subspan(num_captured_), OwnTangents(tangents));
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    return call_->Linearize(primals.subspan(num_captured_),
                            OwnTangents(tangents), use);
  }

  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    visit(body_);
  }

 private:
  ArraySpan OwnTangents(ArraySpan tangents) const {
    for (const Array& tangent : DropNulls(tangents.first(num_captured_)))
      RejectCapturedTangent(tangent.type());
    return tangents.subspan(num_captured_);
  }

  Rc<const CustomCall> call_;
  Rc<const Program> body_;
  size_t num_captured_;
};

class StagedCustomCall final : public HigherOrderPrimitive {
 public:
  StagedCustomCall(const CustomCall& call, const Closure& body)
      : HigherOrderPrimitive({body.program}),
        call_(MakeRc<TracedCall>(call, body)),
        name_(call.name()) {}

  std::string_view name() const override { return name_; }
  std::string ParamsToString() const override { return "custom"; }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, program().input_types());
    return program().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return call_->Call(operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return call_->Call(operands);
  }
  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask&) const override {
    if (call_->is_backward_only()) return std::nullopt;
    return call_->Call(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return call_->Jvp(primals, tangents);
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    return call_->Linearize(primals, tangents, use);
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    // Transposing the body would pass over the backward rule in silence.
    if (call_->is_backward_only()) RejectNonlinear(name_);
    TransposeProgram(program(), operands, cotangents);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return BatchFunction(
        axis, operands, [&](ArraySpan inputs) { return Bind(*call_, inputs); });
  }

  Rc<const CustomCall> AsCustomCall() const override { return call_; }

  // The rule may use a named axis that the body does not.
  bool DependsOnAxis(const AxisName& axis) const override {
    return !axis.empty() || HigherOrderPrimitive::DependsOnAxis(axis);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HigherOrderPrimitive::VisitChildren(visit);
    visit(call_);
  }

 private:
  Rc<const TracedCall> call_;
  std::string name_;
};

}  // namespace

Rc<const Primitive> StageCustomCall(const CustomCall& call,
                                    const Closure& body) {
  return MakeRc<StagedCustomCall>(call, body);
}

}  // namespace tracespec
