#include "reference/custom/custom_jvp_hiprim.h"

#include <algorithm>

#include "reference/compiler/passes.h"
#include "reference/core/blame.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/hijax/checks.h"
#include "reference/hijax/derived_rules.h"
#include "reference/hijax/hiprim_primitive.h"
#include "reference/interpreters/batched_custom_call.h"
#include "reference/interpreters/jvp_trace.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/staging_trace.h"
#include "reference/interpreters/transpose.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

template <typename List>
Tree TupleOf(const List& items) {
  return Tree::Tuple({items.begin(), items.end()});
}

// Null for a leaf that is not an array: a Zero, or an accumulator.
Arrays ItemsOf(const Tree& tuple) {
  Arrays arrays;
  for (const Tree& item : tuple.children())
    arrays.push_back(item.ToArrayOrNull());
  return arrays;
}

// The same function, whose derivative is that of its rule's primal result. A
// rule replaces one derivative; whether it replaces the next too depends on
// whether it calls its own function.
class PrimalOfRule final : public CustomCall {
 public:
  PrimalOfRule(const CustomCall& call, Mask nonzero)
      : call_(&call), nonzero_(std::move(nonzero)) {}

  Opaque function() const override { return call_->function(); }
  Arrays Call(ArraySpan operands) const override {
    return call_->Call(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    JvpTrace trace({"jvp", function()});
    return trace.Unwrap(
        trace.Run([&] { return RunRule(trace.Wrap(primals, tangents)); }));
  }

  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(call_); }

 private:
  // The work on tangents is only written down, since it may have no forward
  // mode.
  Arrays RunRule(ArraySpan primals) const {
    const Types types = TangentTypes(TypesOf(Keep(nonzero_, primals)));
    StagingTrace unused({"jvp", function()}, StagingTrace::Stage::kPartialEval);
    Arrays results = unused.Run([&] {
      return call_->Jvp(primals, Merge(nonzero_, unused.Inputs(types))).primals;
    });
    if (std::ranges::none_of(
            results, [&](const Array& x) { return unused.IsStagedHere(x); }))
      return results;
    const Closure leak = unused.Finish(results);
    Arrays zeros;
    for (const Type& type : types) zeros.push_back(ShardedZeros(type));
    return EvalProgram(*EliminateDeadCode(*leak.program), leak.Operands(zeros));
  }

  Rc<const CustomCall> call_;
  Mask nonzero_;
};

// Its arguments and its result are flat tuples.
class CustomJvpHiPrim final : public HiPrim {
 public:
  CustomJvpHiPrim(const CustomCall& call, Rc<const Program> body)
      : HiPrim(call.name(), TupleOf(body->input_types()),
               TupleOf(body->output_types())),
        call_(&call),
        body_(std::move(body)) {}

  Tree expand(const Tree& args) const override {
    return TupleOf(EvalProgram(*body_, ItemsOf(args)));
  }

  Dual jvp(const Tree& args, const Tree& tangents) const override {
    const auto* batched = dynamic_cast<const BatchedCustomCall*>(call_.get());
    if (batched && batched->is_more_batched_than_body() && !for_reverse_mode_)
      batched->RejectMoreBatched();
    const Duals duals = call_->Jvp(ItemsOf(args), ItemsOf(tangents));
    return {TupleOf(duals.primals), outputs().TangentTree(duals.tangents)};
  }

  Forward lin(const Tree& nonzero, const Tree& args) const override {
    return LinFromJvp(*this, nonzero, args);
  }

  Tree linearized(const Tree& residuals, const Tree&,
                  const Tree& tangents) const override {
    return LinearizedFromJvp(*this, residuals, tangents);
  }

  // The value is the body's, and the rule waits for the backward pass.
  Forward vjp_fwd(const Tree& nonzero, const Tree& args) const override {
    return VjpFwdFromJvp(
        *MakeRc<CustomJvpHiPrim>(
            *MakeRc<PrimalOfRule>(*call_, FlagsOf(nonzero)), body_),
        nonzero, args);
  }

  Tree vjp_bwd_retval(const Tree& residuals,
                      const Tree& cotangent) const override {
    const auto reverse = MakeRc<CustomJvpHiPrim>(*call_, body_);
    reverse->for_reverse_mode_ = true;
    const BlameScope blame(Rule::kLinearTransposeNonlinearPrimitive,
                           Rule::kCustomJvpRuleNotLinear, call_->function());
    return VjpBwdRetvalFromJvp(*reverse, residuals, cotangent);
  }

  // Applied to a tangent, the function is linear, and the body is transposed.
  Tree transpose(const Tree& cotangent, const Tree& args) const override {
    const Arrays known = ItemsOf(args);
    const Mask linear = Not(NonNull(known));
    const Arrays cotangents = Merge(
        linear,
        TransposeProgram(*body_, linear, DropNulls(known), ItemsOf(cotangent)));
    for (size_t i = 0; i < cotangents.size(); ++i) {
      if (!cotangents[i].is_null()) GradAccum::Of(args[i]).accum(cotangents[i]);
    }
    return {};
  }

  Mapped batch(const NamedAxis& axis, const Tree& args,
               const Tree& dims) const override {
    const BatchDims operand_dims = DimsFromTree(*this, inputs(), dims);
    const auto batched =
        MakeRc<BatchedCustomCall>(*call_, axis, operand_dims, nullptr);
    BatchedProgram body = BatchProgram(*body_, axis, operand_dims);
    batched->DecideResultDims(TypesOf(ItemsOf(args)), body.dims);
    if (batched->is_more_batched_than_body()) {
      body = BatchProgram(*body_, axis, operand_dims, batched->result_dims());
    }
    RequireSelfContained(body.closure, "the batch rule of a HiPrim");
    return {
        TupleOf(BindAsHiPrim(*batched, body.closure.program, ItemsOf(args))),
        DimsToTree(outputs(), body.dims)};
  }

  std::string ParamsToString() const override { return "custom_jvp"; }
  bool has_only_jvp() const override { return true; }
  bool runs_rules_on_constants() const override { return false; }
  // The rule may use a named axis that the body does not.
  bool DependsOnAxis(const AxisName& axis) const override {
    return !axis.empty() || body_->DependsOnAxis(axis);
  }
  bool HasEffects() const override { return body_->HasEffects(); }

  void VisitChildren(ChildVisitor& visit) const override {
    HiPrim::VisitChildren(visit);
    visit(call_);
    visit(body_);
  }

 private:
  Rc<const CustomCall> call_;
  Rc<const Program> body_;
  bool for_reverse_mode_ = false;
};

}  // namespace

Arrays BindAsHiPrim(const CustomCall& call, Rc<const Program> body,
                    ArraySpan operands) {
  return Bind(*PrimitiveOf(*MakeRc<CustomJvpHiPrim>(call, std::move(body))),
              operands);
}

}  // namespace tracespec
