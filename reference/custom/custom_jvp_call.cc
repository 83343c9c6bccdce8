#include "reference/custom/custom_jvp_call.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/rule_probe.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {

Tree CustomJvpCall::RunRule(ArraySpan primals, ArraySpan tangents) const {
  const DepthGuard depth;
  const BlameScope blame(Rule::kTracerEscaped,
                         Rule::kCustomJvpRuleCapturesDifferentiated,
                         function());
  const Tree symbolic = inputs().TangentTree(tangents);
  const Tree given = symbolic_zeros_ ? symbolic : WithRealZeros(symbolic);
  Tree pair =
      rule_->Apply(Function(Rc(&owner())),
                   {Joined(nondiff_arguments(),
                           {inputs().structure.Unflatten(primals), given})});
  if (!pair.is_sequence() || pair.size() != 2) {
    Reject(Rule::kCustomJvpRuleNotPair,
           Format("the rule `{}` of `{}` returned {}", rule_->Repr(), name(),
                  pair.Describe()));
  }
  return pair;
}

Tree CustomJvpCall::RunTracedRule(ArraySpan primals, ArraySpan tangents) const {
  Arrays operands(primals);
  for (size_t i = num_captured_; i < primals.size(); ++i) {
    if (HasTangent(primals[i].type()))
      operands.push_back(
          Instantiate(tangents[i], primals[i].type()->Tangent()));
  }
  return traced_pair_.Unflatten(EvalProgram(*traced_rule_, operands));
}

Arrays CustomJvpCall::TraceRuleNow() {
  // A traced rule could not tell which tangents are symbolic zeros.
  if (symbolic_zeros_) return {};
  const std::optional<Closure> traced =
      ProbeRule(inputs().types, [&](ArraySpan primals, ArraySpan tangents) {
        const Tree pair = RunRule(primals, tangents);
        traced_pair_ = TreeDef(pair);
        return Duals{FlatResult(owner().function(), pair[0]).leaves,
                     CheckedTangents(pair[0], pair[1])};
      });
  if (!traced || !CanBecomeOperands(traced->captured)) return {};
  traced_rule_ = traced->program;
  num_captured_ = traced->captured.size();
  return traced->captured;
}

Arrays CustomJvpCall::CheckedTangents(const Tree& primal,
                                      const Tree& tangent) const {
  const auto subject = [&](std::string_view path) {
    return Format("the tangent from the rule `{}` must suit {}", rule_->Repr(),
                  owner().function().DescribeResult(path));
  };
  RequireStructure(TreeDef(primal), tangent, Rule::kCustomJvpRuleTangentTree,
                   [&] { return subject(""); });
  const std::vector<Tree> primals = Leaves(primal);
  Arrays tangents;
  for (const Tree& leaf : Leaves(tangent)) {
    const Type expected = primals[tangents.size()].array().type()->Tangent();
    const Array array = leaf.ToArrayOrNull();
    const Type actual = leaf.As<Zero>()   ? leaf.As<Zero>()->type
                        : array.is_null() ? Type()
                                          : array.type();
    if (!actual || !expected.Matches(actual)) {
      Reject(Rule::kCustomJvpRuleTangentType,
             subject(PathToLeaf(tangent, tangents.size())) +
                 ExpectedAndGot(expected.ToString(),
                                actual ? actual.ToString() : leaf.Describe()));
    }
    tangents.push_back(HasTangent(expected) ? array : Array());
  }
  return tangents;
}

Duals CustomJvpCall::Jvp(ArraySpan primals, ArraySpan tangents) const {
  const Tree pair = traced_rule_ ? RunTracedRule(primals, tangents)
                                 : RunRule(primals, tangents);
  return {
      CheckedRuleResult(pair[0], rule_->Repr(), Rule::kCustomJvpRulePrimalTree,
                        Rule::kCustomJvpRulePrimalType),
      CheckedTangents(pair[0], pair[1])};
}

void CustomJvpCall::RejectCapturedTangent(const Type& type) const {
  Reject(Rule::kCustomJvpClosedOverTracer,
         Format("the body of `{}` uses a differentiated {} that is not one of "
                "its arguments",
                name(), type.ToString()));
}

void CustomJvpCall::VisitChildren(ChildVisitor& visit) const {
  UserCall::VisitChildren(visit);
  visit(rule_);
  visit(traced_rule_);
  traced_pair_.skeleton().VisitChildren(visit);
}

}  // namespace tracespec
