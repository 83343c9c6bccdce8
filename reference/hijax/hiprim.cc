#include <algorithm>
#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/higher_order/backward_only.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/grad_accums.h"
#include "reference/hijax/hiprim_primitive.h"
#include "reference/hijax/rules_as_call.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/tracing.h"
#include "reference/jit/jit_primitive.h"
#include "reference/tree/function.h"

namespace tracespec {
namespace {

// What vjp_fwd leaves in the linear program. The operands are the arrays among
// the residuals, then the tangents that are not zero.
class Pullback final : public BackwardOnlyPrimitive, public HoldsResiduals {
 public:
  Pullback(const HiPrim& prim, ArrayHoles residuals, Mask nonzero_inputs,
           Mask nonzero_results)
      : BackwardOnlyPrimitive(
            prim.name(),
            TangentTypes(Keep(nonzero_results, prim.outputs().types))),
        prim_(&prim),
        residuals_(std::move(residuals)),
        nonzero_inputs_(std::move(nonzero_inputs)),
        nonzero_results_(std::move(nonzero_results)) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    size_t next = operands.size() - Count(nonzero_inputs_);
    const Tree saved = residuals_.Fill(KnownValues(operands.first(next)));
    GradAccums accums(*prim_);
    const Tree accumulators = prim_->inputs().structure.Build([&](size_t i) {
      return accums.For(
          i, nonzero_inputs_[i] ? operands[next++].accumulator : nullptr);
    });
    const Tree cotangent =
        prim_->outputs().CotangentTree(Merge(nonzero_results_, cotangents));
    accums.Run("vjp_bwd", Rule::kHiprimVjpBwdBadReturn, [&] {
      return prim_->vjp_bwd(saved[0], saved[1], cotangent, accumulators);
    });
  }

  Tree StructuredResiduals(ArraySpan known) const override {
    const ArraySpan saved = known.first(known.size() - Count(nonzero_inputs_));
    // Under checkpoint they are computed again, and not saved.
    return Any(Not(NonNull(saved))) ? Tree() : residuals_.Fill(saved)[1];
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(prim_);
    residuals_.tree().VisitChildren(visit);
  }

 private:
  Rc<const HiPrim> prim_;
  // A pair: the plain residuals, and the structured ones.
  ArrayHoles residuals_;
  Mask nonzero_inputs_;
  Mask nonzero_results_;
};

// A tangent that depends on no other would be taken for zero. What
// `linearized` returns is used as it is, even if it is not linear.
Array KeptInLinearProgram(const Array& tangent) {
  auto* linear = dynamic_cast<StagingTrace*>(&CurrentTrace());
  if (tangent.is_null() || !linear || linear->IsStagedHere(tangent))
    return tangent;
  const Closure constant = TraceToProgram(
      {"linearized"}, {}, [&](ArraySpan) { return Arrays{tangent}; });
  return linear->Record(*MakeRc<JitPrimitive>("constant", constant.program,
                                              /*is_linear_part=*/true),
                        constant.captured)[0];
}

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
      return RecordPullback(prim_->vjp_fwd(nonzero, Args(primals)), tangents);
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
    return CheckedRemainder(*prim_, used,
                            prim_->dce(prim_->outputs().FlagTree(used)));
  }

  Rc<const CustomCall> AsCustomCall() const override {
    return RulesAsCall(*this);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    Batch results = ApplyBatchRule(axis, operands);
    const Mask same = ResultsOfRepeats(axis, operands);
    for (size_t i = 0; i < same.size(); ++i) {
      if (same[i]) results.dims[i] = results.dims[i].WithRepeated(true);
    }
    return results;
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return prim_->DependsOnAxis(axis);
  }
  bool HasEffects() const override { return prim_->HasEffects(); }
  bool NeedsRuleForZeroTangents(bool linearizing) const override {
    return linearizing && prim_->runs_rules_on_constants();
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(prim_); }

 private:
  Batch ApplyBatchRule(const NamedAxis& axis, const Batch& operands) const {
    const auto [result, dims, repeated] =
        prim_->batch(axis, Args(operands.values),
                     DimsToTree(prim_->inputs(), operands.dims));
    BatchDims flat_dims = DimsFromTree(*prim_, prim_->outputs(), dims);
    for (size_t i = 0; i < flat_dims.size(); ++i)
      flat_dims[i] = flat_dims[i].WithRepeated(IsSet(repeated, i));
    return {CheckedResult(*prim_, "batch", result, flat_dims, axis), flat_dims};
  }

  // A rule takes a repeated operand for a batched one. So ask it which results
  // would be unbatched without the repeats.
  Mask ResultsOfRepeats(const NamedAxis& axis, const Batch& operands) const {
    Mask same;
    if (std::ranges::none_of(operands.dims, &BatchDim::is_repeated))
      return same;
    TraceToProgram(
        {"a batch rule"}, TypesOf(operands.values), [&](ArraySpan values) {
          Batch plain{Arrays(values), operands.dims};
          for (size_t i = 0; i < values.size(); ++i) {
            if (plain.dims[i].is_repeated())
              plain.values[i] = WithoutRepeats(
                  values[i], std::exchange(plain.dims[i], kUnbatched));
          }
          for (const BatchDim& dim : ApplyBatchRule(axis, plain).dims)
            same.push_back(AllRepeatedOrUnbatched({dim}));
          return Arrays();
        });
    return same;
  }

  Tree Args(ArraySpan operands) const {
    return prim_->inputs().structure.Unflatten(operands);
  }

  Duals RecordPullback(const HiPrim::Forward& forward,
                       ArraySpan tangents) const {
    Arrays results = CheckedResult(*prim_, "vjp_fwd", forward.result);
    if (!forward.structured_residuals.is_none() &&
        !prim_->overrides_vjp_bwd()) {
      Reject(
          Rule::kHiprimStructuredResidualsNeedVjpBwd,
          Format(
              "`{0}.vjp_fwd` returned {1} as its fourth item\nbut `{0}` keeps "
              "the inherited `vjp_bwd`, which has nowhere to pass that on",
              prim_->name(), forward.structured_residuals.ToString()));
    }
    const Mask nonzero = NonzeroResults(*prim_, forward, !AllNull(tangents));
    if (!Any(nonzero)) return {results, Arrays(results.size())};
    Arrays operands;
    ArrayHoles residuals(
        Tree::Tuple({forward.residuals, forward.structured_residuals}),
        operands);
    operands.append(DropNulls(tangents));
    return {results,
            Merge(nonzero, Bind(*MakeRc<Pullback>(*prim_, std::move(residuals),
                                                  NonNull(tangents), nonzero),
                                operands))};
  }

  Rc<const HiPrim> prim_;
};

}  // namespace

Rc<const Primitive> PrimitiveOf(const HiPrim& prim) {
  return MakeRc<HiPrimitive>(prim);
}

}  // namespace tracespec
