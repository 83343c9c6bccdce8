#include "reference/custom/custom_jvp_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
#include "reference/interpreters/masks.h"
#include "reference/tree/prefix.h"

namespace tracespec {

Tree CustomJvpCall::RunRule(ArraySpan primals, ArraySpan tangents) const {
  const DepthGuard depth;
  const BlameScope blame(Rule::kTracerEscaped,
                         Rule::kCustomJvpRuleCapturesDifferentiated,
                         function());
  const Tree symbolic = inputs().TangentTree(tangents);
  const Tree given = rule_.symbolic_zeros ? symbolic : WithRealZeros(symbolic);
  Tree pair = rule_.rule->Apply(
      Function(Rc(&owner())),
      {Joined(nondiff_arguments(),
              {inputs().structure.Unflatten(primals), given})});
  if (!pair.is_sequence() || pair.size() != 2) {
    Reject(Rule::kCustomJvpRuleNotPair,
           Format("the rule `{}` of `{}` returned {}", rule_.rule->Repr(),
                  name(), pair.Describe()));
  }
  return pair;
}

RuleResults CustomJvpCall::Checked(const Tree& pair,
                                   const RuleRequest& request) const {
  auto [primals, form] = CheckedRuleResult(
      pair[0], request.traced, rule_.rule->Repr(),
      Rule::kCustomJvpRulePrimalTree, Rule::kCustomJvpRulePrimalType);
  return {{std::move(primals), CheckedTangents(pair[0], pair[1])},
          std::move(form)};
}

Arrays CustomJvpCall::CheckedTangents(const Tree& primal,
                                      const Tree& tangent) const {
  const auto subject = [&](std::string_view path) {
    return Format("the tangent from the rule `{}` must suit {}",
                  rule_.rule->Repr(), owner().function().DescribeResult(path));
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

void CustomJvpCall::RejectCapturedTangent(const Type& type) const {
  Reject(Rule::kCustomJvpClosedOverTracer,
         Format("the body of `{}` uses a differentiated {} that is not one of "
                "its arguments",
                name(), type.ToString()));
}

void CustomJvpCall::VisitChildren(ChildVisitor& visit) const {
  UserCall::VisitChildren(visit);
  visit(rule_.rule);
}

}  // namespace tracespec
