#include "reference/hijax/pullback.h"

#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/higher_order/backward_only.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/grad_accums.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"

namespace tracespec {
namespace {

// What vjp_fwd leaves in the linear program. The operands are the arrays among
// the residuals, then the tangents that are not zero.
class Pullback final : public BackwardOnlyPrimitive, public HoldsResiduals {
 public:
  // Appends the residuals' arrays to `operands`.
  Pullback(const HiPrim& prim, const HiPrim::Forward& forward,
           Mask nonzero_inputs, Mask nonzero_results, Arrays& operands)
      : BackwardOnlyPrimitive(
            prim.name(),
            TangentTypes(Keep(nonzero_results, prim.outputs().types))),
        prim_(&prim),
        plain_(forward.residuals, operands),
        num_plain_(operands.size()),
        structured_(forward.structured_residuals, operands),
        nonzero_inputs_(std::move(nonzero_inputs)),
        nonzero_results_(std::move(nonzero_results)) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    size_t next = operands.size() - Count(nonzero_inputs_);
    const Arrays saved = KnownValues(operands.first(next));
    GradAccums accums(*prim_);
    const Tree sinks = prim_->inputs().structure.Build([&](size_t i) {
      return accums.For(
          i, nonzero_inputs_[i] ? operands[next++].accumulator : nullptr);
    });
    const Tree cotangent =
        prim_->outputs().CotangentTree(Merge(nonzero_results_, cotangents));
    accums.Run("vjp_bwd", Rule::kHiprimVjpBwdBadReturn, [&] {
      const Tree structured = structured_.Fill(Part(saved, num_plain_));
      return prim_->vjp_bwd(plain_.Fill(saved), structured, cotangent, sinks);
    });
  }

  Tree StructuredResiduals(ArraySpan known) const override {
    const ArraySpan saved = known.first(known.size() - Count(nonzero_inputs_));
    // Under checkpoint they are computed again, and not saved.
    if (Any(Not(NonNull(saved)))) return {};
    return structured_.Fill(saved.subspan(num_plain_));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(prim_);
    plain_.tree().VisitChildren(visit);
    structured_.tree().VisitChildren(visit);
  }

 private:
  Rc<const HiPrim> prim_;
  ArrayHoles plain_;
  size_t num_plain_;
  ArrayHoles structured_;
  Mask nonzero_inputs_;
  Mask nonzero_results_;
};

}  // namespace

Duals RecordPullback(const HiPrim& prim, const HiPrim::Forward& forward,
                     ArraySpan tangents) {
  Arrays results = CheckedResult(prim, "vjp_fwd", forward.result);
  if (!forward.structured_residuals.is_none() && !prim.overrides_vjp_bwd()) {
    Reject(
        Rule::kHiprimStructuredResidualsNeedVjpBwd,
        Format("`{0}.vjp_fwd` returned {1} as its fourth item\nbut `{0}` keeps "
               "the inherited `vjp_bwd`, which has nowhere to pass that on",
               prim.name(), forward.structured_residuals.ToString()));
  }
  const Mask nonzero = NonzeroResults(prim, forward, !AllNull(tangents));
  if (!Any(nonzero)) return {results, Arrays(results.size())};
  Arrays operands;
  const auto pullback =
      MakeRc<Pullback>(prim, forward, NonNull(tangents), nonzero, operands);
  operands.append(DropNulls(tangents));
  return {std::move(results), Merge(nonzero, Bind(*pullback, operands))};
}

}  // namespace tracespec
