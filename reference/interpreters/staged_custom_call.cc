#include "reference/interpreters/staged_custom_call.h"

#include "reference/core/trace.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/interpreters/vmap.h"

namespace tracespec {
namespace {

class StagedCustomCall final : public HigherOrderPrimitive {
 public:
  explicit StagedCustomCall(const TracedCall& call)
      : HigherOrderPrimitive({call.body()}), call_(&call), name_(call.name()) {}

  std::string_view name() const override { return name_; }
  std::string ParamsToString() const override { return "custom"; }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, program().input_types());
    return program().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return call_->Call(operands).values;
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return call_->Call(operands).values;
  }
  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask&) const override {
    if (call_->is_backward_only()) return std::nullopt;
    return call_->Call(operands).values;
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return call_->Jvp(primals, tangents, {}).duals;
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    return call_->Jvp(primals, tangents, {use}).duals;
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    // Transposing the body would pass over the backward rule in silence.
    if (call_->is_backward_only()) RejectNonlinear(name_);
    TransposeProgram(program(), operands, cotangents);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return BatchFunction(axis, operands, [&](ArraySpan inputs) {
      return Bind(*call_, inputs).values;
    });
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

RuleResults TracedCall::Jvp(ArraySpan primals, ArraySpan tangents,
                            const RuleRequest& request) const {
  // The rule knows nothing of what the body captured.
  for (const Array& tangent : DropNulls(tangents.first(num_captured_)))
    RejectCapturedTangent(tangent.type());
  return {call_
              ->Jvp(primals.subspan(num_captured_),
                    tangents.subspan(num_captured_), {request.use, form_.get()})
              .duals};
}

void TracedCall::VisitChildren(ChildVisitor& visit) const {
  visit(call_);
  visit(body_);
  visit(form_);
}

Rc<const Primitive> StageCustomCall(const TracedCall& call) {
  return MakeRc<StagedCustomCall>(call);
}

}  // namespace tracespec
