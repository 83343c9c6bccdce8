#include "reference/custom/custom_vjp.h"

#include "reference/arguments/aliasing.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/core/blame.h"
#include "reference/core/trace.h"
#include "reference/custom/custom_vjp_call.h"
#include "reference/interpreters/masks.h"

namespace tracespec {

namespace {

void RequireEditionFor(const CustomVjpFunction::Rules& rules) {
  if (IsOn(Switch::kMoreCustomVjpRules)) return;
  if (rules.generic_batching)
    throw TypeError("in this edition, defvjp has no option generic_batching");
  if (rules.with_accums || rules.recompute)
    throw AttributeError(
        Format("in this edition, custom_vjp has no {}",
               rules.recompute ? "defremat" : "defvjp_with_accums"));
}

void RequireCompatibleOptions(const CustomVjpFunction::Rules& rules) {
  if (rules.optimize_remat && rules.symbolic_zeros)
    Reject(
        Rule::kCustomVjpRematWithSymbolicZeros,
        Format("both are set for the forward rule `{}`", rules.forward.name()));
}

}  // namespace

void CustomVjpFunction::defvjp(Rules rules) {
  RequireEditionFor(rules);
  rules_ = std::move(rules);
  rules_may_capture_ = &CurrentTrace() != &EvalTrace();
  RequireCompatibleOptions(rules_);
}

void CustomVjpFunction::defremat(Rules rules) {
  if (!rules.recompute)
    throw TypeError("defremat needs a rule that recomputes");
  RequireEditionFor(rules);
  remat_rules_ = std::move(rules);
}

const CustomVjpFunction::Rules& CustomVjpFunction::RulesInUse(
    bool traces_body) const {
  if (rules_.forward) return rules_;
  if (!remat_rules_.forward)
    Reject(Rule::kCustomVjpNoRule,
           Format("`{}` is called before defvjp", Repr()));
  if (!traces_body)
    Reject(Rule::kCustomVjpRematNeedsVjp3,
           Format("`{}` has only the rules of defremat", Repr()));
  return remat_rules_;
}

Rc<const StagedFunction> CustomVjpFunction::TraceBody(
    const FlatCall& call) const {
  const BlameScope blame(Rule::kTracerToBool,
                         Rule::kCustomVjp3BodyBranchesOnValue,
                         function().opaque(), "body");
  Rc<const StagedFunction> body = Stage("custom_vjp", call);
  if (!IsOn(Switch::kCallbacksInCustomBodies))
    RequireNoEffect(*body->primitive, Effect::kIo,
                    Rule::kCustomVjp3BodyHasEffects,
                    Format("the body of `{}`", Repr()));
  return body;
}

Tree CustomVjpFunction::Call(const Arguments& arguments) const {
  const bool traces_body = IsInMode(&Config::custom_vjp3) ||
                           rules_.generic_batching ||
                           remat_rules_.generic_batching;
  const Rules& rules = RulesInUse(traces_body);
  RequireCompatibleOptions(rules);
  const Arguments positional =
      ToPositions(arguments, Rule::kCustomVjpArgsDoNotBind);
  const FlatCall flat(function(), positional, Differentiable(positional),
                      Rule::kGradArgNotArray);
  RequireUntracedNondiff(flat, Rule::kCustomVjpNondiffArgIsTracer);
  RequireDistinctRefs(flat.leaves(),
                      [&](size_t i) { return flat.DescribeLeaf(i); });
  const auto call = MakeRc<CustomVjpCall>(*this, flat, rules, traces_body);
  const Rc<const StagedFunction> body =
      traces_body && &CurrentTrace() != &EvalTrace() ? TraceBody(flat)
                                                     : nullptr;
  const Arrays captured = rules_may_capture_ && CurrentTrace().IsStaged()
                              ? call->TraceRulesNow()
                              : Arrays();
  const Arrays operands = Joined(captured, flat.leaves());
  return body ? BindWithBody(*call, *body, operands)
              : Unflattened(Bind(*call, operands));
}

void CustomVjpFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  for (const Rules* rules : {&rules_, &remat_rules_}) {
    visit(rules->forward.callable());
    visit(rules->recompute.callable());
    visit(rules->backward.callable());
  }
}

}  // namespace tracespec
