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
  Arguments arguments;
  arguments.positional.reserve(nondiff_arguments().size() + 2);
  for (const Tree& argument : nondiff_arguments())
    arguments.positional.push_back(argument);
  arguments.positional.push_back(inputs().structure.Unflatten(primals));
  Tree& given =
      arguments.positional.emplace_back(inputs().TangentTree(tangents));
  if (!rule_.symbolic_zeros && NonNull(tangents).contains(false))
    given = WithRealZeros(given);
  Tree pair = rule_.rule->Apply(Function(Rc(&owner())), arguments);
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
  return {{std::move(primals), CheckedTangents(TreeForm::Of(*form), pair[1])},
          std::move(form)};
}

Arrays CustomJvpCall::CheckedTangents(const TreeForm& primal,
                                      const Tree& tangent) const {
  const auto subject = [&](std::string_view path) {
    return Format("the tangent from the rule `{}` must suit {}",
                  rule_.rule->Repr(), owner().function().DescribeResult(path));
  };
  RequireStructure(primal.structure, tangent, Rule::kCustomJvpRuleTangentTree,
                   [&] { return subject(""); });
  Arrays tangents;
  ForEachLeaf(tangent, [&](const Tree& leaf) {
    const Type expected = primal.types[tangents.size()]->Tangent();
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
  });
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
