// The mode of jax_custom_jvp3. The body is traced to a program at the call, so
// the call can be an ordinary primitive: its value comes from the program, and
// its derivative from the user's rule.
//
// So the body can't branch on its arguments. If it may capture a tracer, a call
// that does is bound as in the classic mode.

#include <mutex>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/core/blame.h"
#include "reference/custom/custom_jvp_call.h"
#include "reference/custom/primal_of_rule.h"
#include "reference/custom/repair_captures.h"
#include "reference/custom/repeated_call.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/backward_only.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/batched_custom_call.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/staged_custom_call.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/jit/result_shardings.h"
#include "reference/jit/trace_cache.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

Rc<const Primitive> TracedPrimitive(const CustomCall& call,
                                    Rc<const Program> body,
                                    Rc<const ResultForm> form);

// As Merge, with no copies where every flag is set.
Arrays Spread(const Mask& mask, Arrays kept) {
  if (kept.size() == mask.size()) return kept;
  return Merge(mask, kept);
}

// What reverse mode leaves in the linear program. The operands are the primals,
// then the tangents that are not zero.
class RuleToTranspose final : public BackwardOnlyPrimitive {
 public:
  RuleToTranspose(const TracedCall& call, Mask nonzero, Types results)
      : BackwardOnlyPrimitive(call.name(), std::move(results)),
        call_(&call),
        nonzero_(std::move(nonzero)) {}

  // Runs the rule on unknown tangents, which writes down its linear part, and
  // transposes that.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const BlameScope blame(Rule::kLinearTransposeNonlinearPrimitive,
                           Rule::kCustomJvpRuleNotLinear, call_->function());
    const LogScope unwanted;
    const Arrays primals = KnownValues(operands.first(nonzero_.size()));
    StagingTrace trace({"a derived rule"}, StagingTrace::Stage::kPartialEval);
    const Arrays tangents = trace.Run([&] {
      return call_
          ->Jvp(primals, Spread(nonzero_, trace.Inputs(tangent_types_)),
                {LinearUse::kTranspose})
          .duals.tangents;
    });
    const bool has_zero = std::ranges::any_of(tangents, &Array::is_null);
    Closure linear =
        has_zero ? trace.Finish(DropNulls(tangents)) : trace.Finish(tangents);
    TransposeOperands inputs;
    for (Array& x : linear.captured) inputs.push_back({std::move(x)});
    inputs.append(operands.subspan(nonzero_.size()));
    TransposeProgram(
        *linear.program, inputs,
        has_zero ? Keep(NonNull(tangents), Merge(has_tangent_, cotangents))
                 : cotangents);
    ProgramBuilder::Recycle(std::move(linear.program));
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(call_); }

 private:
  Rc<const TracedCall> call_;
  Mask nonzero_;
  Types tangent_types_ =
      TangentTypes(Keep(nonzero_, call_->body()->input_types()));
  Mask has_tangent_ = HaveTangents(call_->body()->output_types());
};

// The same, where the rule has run in the forward pass. The operands are the
// inputs of its linear part.
class RecordedRule final : public BackwardOnlyPrimitive {
 public:
  RecordedRule(const CustomCall& call, Rc<const Program> linear)
      : BackwardOnlyPrimitive(call.name(), linear->output_types()),
        call_(&call),
        linear_(std::move(linear)) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const BlameScope nonlinear(Rule::kLinearTransposeNonlinearPrimitive,
                               Rule::kCustomJvpRuleNotLinear,
                               call_->function());
    const BlameScope escaped(Rule::kTracerEscaped,
                             Rule::kCustomJvpRuleCapturesDifferentiated,
                             call_->function());
    const LogScope unwanted;
    TransposeProgram(*linear_, operands, cotangents);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    visit(linear_);
  }

 private:
  Rc<const CustomCall> call_;
  Rc<const Program> linear_;
};

Duals RecordRule(const CustomCall& call, ArraySpan primals,
                 ArraySpan tangents) {
  const Arrays given = DropNulls(tangents);
  StagingTrace trace({"a derived rule"}, StagingTrace::Stage::kPartialEval);
  Duals duals = trace.Run([&] {
    return call
        .Jvp(primals, Merge(NonNull(tangents), trace.Inputs(TypesOf(given))),
             {LinearUse::kTranspose})
        .duals;
  });
  SeparateDuals(trace, [&] { return call.name(); }, duals);
  const Closure linear = trace.Finish(DropNulls(duals.tangents));
  if (AllNull(duals.tangents)) return duals;
  const BlameScope escaped(Rule::kTracerEscaped,
                           Rule::kCustomJvpRuleCapturesDifferentiated,
                           call.function());
  return {duals.primals, Merge(NonNull(duals.tangents),
                               Bind(*MakeRc<RecordedRule>(call, linear.program),
                                    linear.Operands(given)))};
}

class TracedCustomJvp final : public Primitive {
 public:
  explicit TracedCustomJvp(const TracedCall& call)
      : call_(&call), name_(call.name()) {}

  std::string_view name() const override { return name_; }
  std::string ParamsToString() const override { return "custom_jvp"; }
  Types InferTypes(const OperandTypes&) const override {
    return body().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    const DepthGuard depth;
    Arrays results = EvalProgram(body(), operands);
    for (size_t i = 0; i < results.size(); ++i) {
      const Type& declared = body().types[body().outputs[i]];
      if (!declared.is(results[i].type()))
        results[i] = VaryingAsDeclared(declared, results[i]);
    }
    return results;
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return call_->Jvp(primals, tangents, {}).duals;
  }

  // In reverse mode, unless a switch says otherwise, the value is the body's,
  // and the rule waits for the backward pass.
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    if (use == LinearUse::kApply)
      return call_->Jvp(primals, tangents, {use}).duals;
    if (AllNull(tangents))
      return {Bind(*this, primals), Arrays(body().outputs.size())};
    if (IsOn(Switch::kCustomJvpValueFromRule))
      return RecordRule(*call_, primals, tangents);
    const Mask nonzero = NonNull(tangents);
    if (nonzero.contains(false))
      return BindHalves(HalvesFor(nonzero), primals, tangents);
    std::call_once(has_usual_, [&] { usual_ = HalvesFor(nonzero); });
    return BindHalves(usual_, primals, tangents);
  }

  // Applied to a tangent, the function is linear, and the body is transposed.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    TransposeProgram(body(), operands, cotangents);
  }

  // The body is mapped now, and the rule when it is needed.
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const auto call =
        MakeRc<BatchedCustomCall>(*call_, axis, operands.dims, nullptr);
    BatchedProgram mapped = BatchProgram(body(), axis, operands.dims);
    const Rc<BatchedForm> form = call->FormAfterBody(
        mapped.closure.program->output_types(), mapped.dims);
    form->is_strict = true;
    if (Any(form->repeated_for_rule))
      mapped = BatchProgram(body(), axis, operands.dims, form->dims);
    RequireSelfContained(mapped.closure, "the body of a custom_jvp function");
    return {Bind(*TracedPrimitive(*call, mapped.closure.program, form),
                 operands.values),
            form->dims};
  }

  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Evaluate(operands);
  }
  Rc<const CustomCall> AsCustomCall() const override { return call_; }
  bool NeedsRuleForZeroTangents(bool linearizing) const override {
    return linearizing && !IsOn(Switch::kCustomJvpSkipsConstants);
  }
  bool HasEffects() const override { return body().HasEffects(); }
  MaybeShardings PlaceResults(const MaybeShardings& operands) const override {
    return ShardingsOfOutputs(body(), operands);
  }
  // The rule may use a named axis that the body does not.
  bool DependsOnAxis(const AxisName& axis) const override {
    return !axis.empty() || body().DependsOnAxis(axis);
  }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    visit(usual_.primal);
    visit(usual_.later);
  }

 private:
  // What reverse mode binds for the value, and for the tangents.
  struct Halves {
    Rc<const Primitive> primal;
    Rc<const Primitive> later;
    Mask has_tangent;  // Of the results.
  };

  const Program& body() const { return *call_->body(); }

  Halves HalvesFor(const Mask& nonzero) const {
    const Mask has_tangent = HaveTangents(body().output_types());
    return {
        TracedPrimitive(*PrimalOfRule(*call_, nonzero), call_->body(), nullptr),
        MakeRc<RuleToTranspose>(
            *call_, nonzero,
            TangentTypes(Keep(has_tangent, body().output_types()))),
        has_tangent};
  }

  static Duals BindHalves(const Halves& halves, ArraySpan primals,
                          ArraySpan tangents) {
    const auto& [primal, later, has_tangent] = halves;
    Arrays operands(primals);
    for (const Array& tangent : tangents) {
      if (!tangent.is_null()) operands.push_back(tangent);
    }
    return {Bind(*primal, primals),
            Spread(has_tangent,
                   Any(has_tangent) ? Bind(*later, operands) : Arrays())};
  }

  Rc<const TracedCall> call_;
  std::string name_;
  mutable std::once_flag has_usual_;
  mutable Halves usual_;  // For when every argument has a tangent.
};

Rc<const Primitive> TracedPrimitive(const CustomCall& call,
                                    Rc<const Program> body,
                                    Rc<const ResultForm> form) {
  return MakeRc<TracedCustomJvp>(
      *MakeRc<TracedCall>(call, Closure{std::move(body)}, std::move(form)));
}

// A primitive has no inputs but its operands. A transform would never see a
// tracer that its body captured.
Rc<const StagedFunction> TraceBody(const FlatCall& call) {
  const BlameScope blame(Rule::kTracerToBool,
                         Rule::kCustomJvpBodyBranchesOnValue,
                         call.function().opaque(), "body");
  Rc<const StagedFunction> body = Stage("custom_jvp", call);
  if (body->program().HasEffects() && !IsOn(Switch::kCallbacksInCustomBodies))
    RequireNoEffect(*body->primitive, Effect::kIo,
                    Rule::kCustomJvpBodyHasEffects,
                    Format("the body of `{}`", call.function().name()));
  for (const Array& captured : body->captured) {
    const Tracer* tracer = captured.tracer();
    if (!tracer ||
        (IsOn(Switch::kCustomJvpTakesTracers) && tracer->Primal().is_null()))
      continue;
    Reject(Rule::kCustomJvpClosedOverTracer,
           Format("the body of `{}` uses a traced {} that is not one of its "
                  "arguments, which jax_custom_jvp3 does not allow\n{}",
                  call.function().name(), tracer->type().ToString(),
                  tracer->DescribeOrigin()));
  }
  return body;
}

bool HasTracedNondiff(const FlatCall& call) {
  for (const int64_t position :
       OtherAxes(call.arguments().size(), call.chosen())) {
    for (const Tree& leaf : Leaves(call.arguments()[position])) {
      if (leaf.As<Array>() && leaf.As<Array>()->tracer()) return true;
    }
  }
  return false;
}

}  // namespace

Tree CustomJvpFunction::CallTraced(Arguments arguments,
                                   const Positions& differentiable) const {
  const bool takes_tracers = IsOn(Switch::kCustomJvpTakesTracers);
  if (takes_tracers) StopGradients(differentiable, arguments);
  const FlatCall flat(function(), arguments, differentiable,
                      Rule::kCustomJvpArgNotArray);
  if (!takes_tracers)
    RequireUntracedNondiff(flat, Rule::kCustomJvpNondiffArgIsTracer);
  const Rc<const StagedFunction> staged = TraceBody(flat);
  const Program& body = staged->program();
  const auto [call, operands] = WithCapturesAsOperands(
      *MakeRc<CustomJvpCall>(*this, flat), flat.leaves());
  if (takes_tracers && (!staged->captured.empty() || HasTracedNondiff(flat)))
    return BindWithBody(*call, *staged, operands);
  RequireSelfContained(staged->closure(), "the body of a custom_jvp function");
  const Rc<const Primitive> primitive =
      TracedPrimitive(*call, TakingAll(body, operands),
                      MakeRc<TreeForm>(staged->result, body.output_types()));
  RememberCall(*this, flat, primitive, staged->result);
  return staged->result.Unflatten(Bind(*primitive, operands));
}

}  // namespace tracespec
