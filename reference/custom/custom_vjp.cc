#include "reference/custom/custom_vjp.h"

#include "reference/arguments/aliasing.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/custom/custom_vjp_call.h"
#include "reference/interpreters/masks.h"

namespace tracespec {

void CustomVjpFunction::defvjp(Rules rules) {
  rules_ = std::move(rules);
  rules_may_capture_ = &CurrentTrace() != &EvalTrace();
}

Tree CustomVjpFunction::Call(const Arguments& arguments) const {
  if (!rules_.forward)
    Reject(Rule::kCustomVjpNoRule,
           Format("`{}` is called before defvjp", Repr()));
  const Arguments positional =
      ToPositions(arguments, Rule::kCustomVjpArgsDoNotBind);
  const FlatCall flat(function(), positional, Differentiable(positional),
                      Rule::kGradArgNotArray);
  RequireUntracedNondiff(flat, Rule::kCustomVjpNondiffArgIsTracer);
  RequireDistinctRefs(flat.leaves(),
                      [&](size_t i) { return flat.DescribeLeaf(i); });
  const auto call = MakeRc<CustomVjpCall>(*this, flat, rules_);
  const Arrays captured = rules_may_capture_ && CurrentTrace().IsStaged()
                              ? call->TraceRulesNow()
                              : Arrays();
  return Unflattened(Bind(*call, Joined(captured, flat.leaves())));
}

void CustomVjpFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  visit(rules_.forward.callable());
  visit(rules_.backward.callable());
}

}  // namespace tracespec
