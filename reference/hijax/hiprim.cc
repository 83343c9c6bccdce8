// The bridge from a HiPrim's rules, on pytrees, to a Primitive's, on flat
// lists.

#include "reference/hijax/hiprim.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/hijax/batch_rule.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/constant_tangents.h"
#include "reference/hijax/grad_accums.h"
#include "reference/hijax/pullback.h"
#include "reference/hijax/rules_as_call.h"
#include "reference/interpreters/masks.h"

namespace tracespec {
namespace {

class HiPrimitive final : public Primitive {
 public:
  explicit HiPrimitive(const HiPrim& prim) : prim_(&prim) {}

  std::string_view name() const override { return prim_->name(); }
  std::string ParamsToString() const override {
    return prim_->ParamsToString();
  }

  Types InferTypes(const OperandTypes&) const override {
    return prim_->outputs().types;
  }

  Arrays Evaluate(ArraySpan operands) const override {
    const DepthGuard depth;
    return CheckedResult(*prim_, "expand", prim_->expand(Args(operands)));
  }

  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Evaluate(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const auto [primal, tangent] =
        prim_->jvp(Args(primals), prim_->inputs().TangentTree(tangents));
    return {CheckedResult(*prim_, "jvp", primal),
            CheckedTangents(*prim_, "jvp", tangent)};
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    const Tree nonzero = prim_->inputs().FlagTree(NonNull(tangents));
    if (use == LinearUse::kTranspose)
      return RecordPullback(*prim_, prim_->vjp_fwd(nonzero, Args(primals)),
                            tangents);
    const HiPrim::Forward forward = prim_->lin(nonzero, Args(primals));
    Duals duals = {CheckedResult(*prim_, "lin", forward.result)};
    const Tree tangent =
        prim_->linearized(forward.residuals, forward.structured_residuals,
                          prim_->inputs().TangentTree(tangents));
    const Mask kept = NonzeroResults(*prim_, forward, !AllNull(tangents));
    duals.tangents =
        Merge(kept, Keep(kept, CheckedTangents(*prim_, "linearized", tangent)));
    for (Array& each : duals.tangents) each = KeptInLinearProgram(each);
    return duals;
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    GradAccums accums(*prim_);
    const Tree args = prim_->inputs().structure.Build([&](size_t i) {
      return operands[i].is_linear() ? accums.For(i, operands[i].accumulator)
                                     : operands[i].value;
    });
    accums.Run("transpose", Rule::kHiprimTransposeBadReturn, [&] {
      return prim_->transpose(prim_->outputs().CotangentTree(cotangents), args);
    });
  }

  std::optional<DceResult> Dce(const Mask& used) const override {
    return DceByRule(*prim_, used);
  }

  Rc<const CustomCall> AsCustomCall() const override {
    return RulesAsCall(*this);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return VmapByRule(*prim_, axis, operands);
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return prim_->DependsOnAxis(axis);
  }
  bool HasEffects() const override { return prim_->HasEffects(); }
  std::string_view declared_effect() const override {
    return prim_->declared_effect();
  }
  bool NeedsRuleForZeroTangents(bool linearizing) const override {
    return linearizing && prim_->runs_rules_on_constants();
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(prim_); }

 private:
  Tree Args(ArraySpan operands) const {
    return prim_->inputs().structure.Unflatten(operands);
  }

  Rc<const HiPrim> prim_;
};

}  // namespace

Rc<const Primitive> PrimitiveOf(const HiPrim& prim) {
  return MakeRc<HiPrimitive>(prim);
}

Tree HiPrim::call(const Tree& args) const {
  if (use_count() == 0)
    throw TypeError(Format("`{}` was not made with MakeHiPrim", name_));
  return outputs_.structure.Unflatten(
      Bind(*PrimitiveOf(*this), CheckedArguments(*this, args)));
}

}  // namespace tracespec
