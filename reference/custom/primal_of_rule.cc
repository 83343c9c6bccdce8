#include "reference/custom/primal_of_rule.h"

#include <algorithm>

#include "reference/compiler/passes.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

class RulePrimal final : public CustomCall {
 public:
  RulePrimal(const CustomCall& call, Mask nonzero)
      : call_(&call), nonzero_(std::move(nonzero)) {}

  Opaque function() const override { return call_->function(); }
  CallResults Call(ArraySpan operands) const override {
    return call_->Call(operands);
  }

  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest&) const override {
    return {JvpFunction({"jvp", function()}, primals, tangents,
                        [&](ArraySpan x) { return RunRule(x); })};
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
      return call_
          ->Jvp(primals, Merge(nonzero_, unused.Inputs(types)),
                {LinearUse::kTranspose})
          .duals.primals;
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

}  // namespace

Rc<const CustomCall> PrimalOfRule(const CustomCall& call, Mask nonzero) {
  return MakeRc<RulePrimal>(call, std::move(nonzero));
}

}  // namespace tracespec
