#include "reference/custom/repair_captures.h"

#include <algorithm>
#include <exception>

#include "reference/base/error.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

class RuleAsProgram final : public CustomCall {
 public:
  // `rule` takes what it captured, the primals and the tangents. It returns the
  // leaves of `pair`.
  RuleAsProgram(const CustomJvpCall& call, const Closure& rule, TreeDef pair)
      : call_(&call),
        rule_(rule.program),
        num_captured_(rule.captured.size()),
        pair_(std::move(pair)) {}

  Opaque function() const override { return call_->function(); }
  CallResults Call(ArraySpan operands) const override {
    return call_->Call(operands.subspan(num_captured_));
  }

  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override {
    Arrays operands(primals);
    for (size_t i = num_captured_; i < primals.size(); ++i) {
      if (HasTangent(primals[i].type()))
        operands.push_back(
            Instantiate(tangents[i], primals[i].type()->Tangent()));
    }
    return call_->Checked(pair_.Unflatten(EvalProgram(*rule_, operands)),
                          request);
  }

  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    visit(rule_);
    pair_.skeleton().VisitChildren(visit);
  }

 private:
  Rc<const CustomJvpCall> call_;
  Rc<const Program> rule_;
  size_t num_captured_;
  TreeDef pair_;
};

}  // namespace

CallAndOperands WithCapturesAsOperands(const CustomJvpCall& call,
                                       ArraySpan operands) {
  // A program could not tell which tangents are symbolic zeros.
  if (!call.rule().may_capture || call.rule().symbolic_zeros ||
      !CurrentTrace().IsStaged())
    return {Rc(&call), Arrays(operands)};

  const Types& primals = call.inputs().types;
  const Mask nonzero = HaveTangents(primals);
  TreeDef structure;
  const std::optional<Closure> rule = TraceRuleEarly(
      Joined(primals, TangentTypes(Keep(nonzero, primals))),
      [&](ArraySpan inputs) {
        const Tree pair =
            call.RunRule(inputs.first(primals.size()),
                         Merge(nonzero, inputs.subspan(primals.size())));
        structure = TreeDef(pair);
        auto [values, tangents] = call.Checked(pair, {}).duals;
        for (size_t i = 0; i < values.size(); ++i)
          tangents[i] = Instantiate(tangents[i], values[i].type()->Tangent());
        return Joined(values, tangents);
      });
  if (!rule || !CanBecomeOperands(rule->captured))
    return {Rc(&call), Arrays(operands)};
  return {MakeRc<RuleAsProgram>(call, *rule, structure),
          rule->Operands(operands)};
}

Rc<const Program> TakingAll(const Program& body, ArraySpan operands) {
  const size_t added = operands.size() - body.inputs.size();
  if (added == 0) return Rc(&body);
  return TraceToProgram({"custom_jvp"}, TypesOf(operands),
                        [&](ArraySpan all) {
                          return EvalProgram(body, all.subspan(added));
                        })
      .program;
}

std::optional<Closure> TraceRuleEarly(const Types& inputs,
                                      const FlatFunction& f) {
  if (Context().is_tracing_rule_early) return std::nullopt;
  const ContextScope<&TracingContext::is_tracing_rule_early> scope(true);
  const LocationScope location(CurrentLocation());
  try {
    return TraceToProgram({"a custom rule"}, inputs, f);
  } catch (const std::exception&) {
    // A rule that is never needed may be wrong, and one that is may use a
    // variable which is set only later. So this is no time to fail. If the rule
    // is needed it runs again, and its error comes from there.
    return std::nullopt;
  }
}

bool CanBecomeOperands(ArraySpan captured) {
  const auto is_differentiated = [](const Array& x) {
    return x.tracer() && !x.tracer()->Primal().is_null();
  };
  return std::ranges::any_of(captured, &Array::tracer) &&
         std::ranges::none_of(captured, is_differentiated);
}

}  // namespace tracespec
