// The repair of repair_captures.h for custom_vjp, whose two rules both become
// programs.

#include <algorithm>
#include <optional>

#include "reference/core/trace.h"
#include "reference/custom/custom_vjp_call.h"
#include "reference/custom/repair_captures.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/flatten.h"

namespace tracespec {

Arrays CustomVjpCall::TraceRulesNow() {
  // A program could not tell which values are symbolic zeros, nor return logs.
  if (rules_.symbolic_zeros || rules_.with_logs || rules_.with_accums ||
      std::ranges::any_of(inputs().types,
                          [](const Type& type) { return type->is_mutable(); }))
    return {};
  TracedRules traced;
  ArrayHoles holes;
  const std::optional<Closure> forward =
      TraceRuleEarly(inputs().types, [&](ArraySpan primals) {
        const auto [own, residuals] = RunForward(primals, {}, nullptr);
        const Arrays& outputs = own.values;
        traced.result = TreeForm::Of(*own.form).structure;
        Arrays saved;
        holes = ArrayHoles(residuals, saved);
        return Joined(outputs, saved);
      });
  if (!forward) return {};

  const Types results = Part(forward->program->output_types(), 0,
                             traced.result.num_leaves()),
              saved = Part(forward->program->output_types(),
                           traced.result.num_leaves());
  const std::optional<Closure> backward = TraceRuleEarly(
      Joined(saved, CotangentTypes(TangentTypes(results))), [&](ArraySpan all) {
        const Arrays cotangents =
            RunBackward(holes.Fill(all.first(saved.size())),
                        traced.result.Unflatten(all.subspan(saved.size())));
        traced.has_cotangent = NonNull(cotangents);
        return DropNulls(cotangents);
      });
  if (!backward) return {};
  Arrays captured = Joined(forward->captured, backward->captured);
  if (!CanBecomeOperands(captured)) return {};

  traced.forward = forward->program;
  traced.backward = backward->program;
  traced.num_captured = captured.size();
  traced.num_captured_by_forward = forward->captured.size();
  traced_ = std::move(traced);
  return captured;
}

// What the backward rule captured is saved with its residuals.
CustomVjpCall::Forward CustomVjpCall::RunTracedForward(
    ArraySpan operands, const ResultForm* body) const {
  const ArraySpan captured = operands.first(traced_.num_captured);
  const Arrays outputs = EvalProgram(
      *traced_.forward,
      Joined(Arrays(captured.first(traced_.num_captured_by_forward)),
             operands.subspan(captured.size())));
  const Arrays saved = Joined(captured.subspan(traced_.num_captured_by_forward),
                              Part(outputs, traced_.result.num_leaves()));
  return {CheckedRuleResult(traced_.result.Unflatten(
                                Part(outputs, 0, traced_.result.num_leaves())),
                            body, rules_.forward.name(),
                            Rule::kCustomVjpFwdPrimalTree,
                            is_vjp3_ ? Rule::kCustomVjp3FwdPrimalType
                                     : Rule::kCustomVjpFwdPrimalType),
          Tree::Tuple({saved.begin(), saved.end()})};
}

Arrays CustomVjpCall::RunTracedBackward(const Tree& residuals,
                                        const Tree& cotangent) const {
  const Arrays cotangents = EvalProgram(
      *traced_.backward,
      Joined(ArraysOf(residuals), ArraysOf(WithRealZeros(cotangent))));
  return Joined(Arrays(traced_.num_captured),
                Merge(traced_.has_cotangent, cotangents));
}

}  // namespace tracespec
