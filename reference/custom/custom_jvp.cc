#include "reference/custom/custom_jvp.h"

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/custom/repeated_call.h"

namespace tracespec {

void CustomJvpFunction::defjvp(Rc<const JvpRule> rule, bool symbolic_zeros) {
  rule_ = {std::move(rule), symbolic_zeros,
           /*may_capture=*/&CurrentTrace() != &EvalTrace()};
}

Tree CustomJvpFunction::Call(const Arguments& arguments) const {
  if (!rule_.rule)
    Reject(Rule::kCustomJvpNoRule,
           Format("`{}` is called before defjvp or defjvps", Repr()));
  Arguments positional = ToPositions(arguments, Rule::kCustomJvpArgsDoNotBind);
  const Positions differentiable = Differentiable(positional);
  return IsInMode(&Config::custom_jvp3)
             ? CallTraced(std::move(positional), differentiable)
             : CallClassic(std::move(positional), differentiable);
}

std::optional<Tree> CustomJvpFunction::TryCall(ArraySpan arguments) const {
  return TryRepeatedCall(*this, arguments);
}

void CustomJvpFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  visit(rule_.rule);
}

}  // namespace tracespec
