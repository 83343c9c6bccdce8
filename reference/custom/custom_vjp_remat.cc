// optimize_remat: the forward rule becomes one equation, which turns into the
// function's body if a program uses none of its residuals.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/core/trace.h"
#include "reference/custom/custom_vjp_call.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/jit/jit_primitive.h"

namespace tracespec {
namespace {

// The operands are what the rule captured, what the body captured, and the
// primals. The results are the body's, and then the residuals.
class ForwardOrBody final : public Primitive {
 public:
  ForwardOrBody(const std::string& name, const Closure& forward,
                const Closure& body)
      : forward_(MakeRc<JitPrimitive>(name, forward.program)),
        body_(MakeRc<JitPrimitive>(name, body.program)),
        of_forward_(forward.captured.size()),
        of_body_(body.captured.size()),
        num_results_(body.program->outputs.size()) {
    const std::string subject = Format("the forward rule of `{}`", name);
    RequireNoEffect(*forward_, Effect::kDeclared,
                    Rule::kCustomVjpRematWithEffects, subject);
    if (!IsOn(Switch::kCallbacksInCustomBodies))
      RequireNoEffect(*forward_, Effect::kIo, Rule::kCustomVjpRematWithEffects,
                      subject);
  }

  std::string_view name() const override { return "optimize_remat"; }
  std::vector<const Program*> programs() const override {
    return forward_->programs();
  }
  Types InferTypes(const OperandTypes&) const override {
    return programs()[0]->output_types();
  }

  std::optional<DceResult> Dce(const Mask& used) const override {
    if (!Any(used) || Any(Part(used, num_results_))) return std::nullopt;
    const size_t of_call = body_->programs()[0]->inputs.size();
    return DceResult{body_,
                     Joined(Mask(of_forward_, false), Mask(of_call, true)),
                     Joined(Mask(num_results_, true),
                            Mask(used.size() - num_results_, false))};
  }

  // To everything else it is the forward rule.
  Arrays Evaluate(ArraySpan operands) const override {
    return forward_->Evaluate(Own(operands));
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return forward_->Lower(Own(operands));
  }
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return forward_->Jvp(Own(primals), Own(tangents));
  }
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    return forward_->Linearize(Own(primals), Own(tangents), use);
  }
  void Transpose(ArraySpan, Span<TransposeOperand>) const override {
    Reject(Rule::kCustomVjpRematTransposed,
           Format("the function is `{}`", forward_->ParamsToString()));
  }
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return forward_->Vmap(
        axis, {Own(operands.values),
               Joined(Part(operands.dims, 0, of_forward_),
                      Part(operands.dims, of_forward_ + of_body_))});
  }
  bool HasEffects() const override { return forward_->HasEffects(); }
  bool DependsOnAxis(const AxisName& axis) const override {
    return forward_->DependsOnAxis(axis);
  }
  Span<Mesh> meshes() const override { return forward_->meshes(); }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(forward_);
    visit(body_);
  }

 private:
  Arrays Own(ArraySpan operands) const {
    return Joined(Arrays(operands.first(of_forward_)),
                  operands.subspan(of_forward_ + of_body_));
  }

  Rc<const JitPrimitive> forward_;
  Rc<const JitPrimitive> body_;
  size_t of_forward_;
  size_t of_body_;
  size_t num_results_;
};

}  // namespace

CustomVjpCall::Forward CustomVjpCall::RunForwardOrBody(
    ArraySpan primals, const ResultForm* traced) const {
  Rc<const ResultForm> form;
  const Closure body = TraceToProgram({"a call", function()}, TypesOf(primals),
                                      [&](ArraySpan inputs) {
                                        CallResults results = Call(inputs);
                                        form = results.form;
                                        return results.values;
                                      });
  ArrayHoles holes;
  const Closure forward = TraceToProgram(
      {"a custom rule"}, TypesOf(primals), [&](ArraySpan inputs) {
        const Forward own =
            RunForward(inputs, {}, traced ? traced : form.get());
        Arrays saved;
        holes = ArrayHoles(own.residuals, saved);
        return Joined(own.results.values, saved);
      });
  const Arrays outputs = Bind(*MakeRc<ForwardOrBody>(name(), forward, body),
                              Joined(forward.captured, body.Operands(primals)));
  const size_t count = body.program->outputs.size();
  return {{Part(outputs, 0, count), form}, holes.Fill(Part(outputs, count))};
}

}  // namespace tracespec
