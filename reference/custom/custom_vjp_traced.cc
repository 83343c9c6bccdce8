// The rules of a custom_vjp call as programs, for when they captured tracers
// that will be dead by the time that the call is differentiated.

#include <algorithm>
#include <optional>

#include "reference/core/trace.h"
#include "reference/custom/custom_vjp_call.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/rule_probe.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/flatten.h"

namespace tracespec {

Arrays CustomVjpCall::TraceRulesNow() {
  // A program could not tell which values are symbolic zeros, nor return logs.
  if (rules_.symbolic_zeros || rules_.with_logs ||
      std::ranges::any_of(inputs().types,
                          [](const Type& type) { return type->is_mutable(); }))
    return {};
  TracedRules traced;
  ArrayHoles holes;
  const std::optional<Closure> forward =
      ProbeFunction(inputs().types, [&](ArraySpan primals) {
        auto [outputs, residuals] = RunForward(primals, {});
        traced.num_results = outputs.size();
        Arrays saved;
        holes = ArrayHoles(residuals, saved);
        return Joined(outputs, saved);
      });
  if (!forward) return {};

  const Types results =
                  Part(forward->program->output_types(), 0, traced.num_results),
              saved =
                  Part(forward->program->output_types(), traced.num_results);
  const std::optional<Closure> backward = ProbeFunction(
      Joined(saved, CotangentTypes(TangentTypes(results))), [&](ArraySpan all) {
        const Arrays cotangents = RunBackward(
            holes.Fill(all.first(saved.size())),
            result_structure().Unflatten(all.subspan(saved.size())));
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
    ArraySpan operands) const {
  const ArraySpan captured = operands.first(traced_.num_captured);
  const Arrays outputs = EvalProgram(
      *traced_.forward,
      Joined(Arrays(captured.first(traced_.num_captured_by_forward)),
             operands.subspan(captured.size())));
  const Arrays saved = Joined(captured.subspan(traced_.num_captured_by_forward),
                              Part(outputs, traced_.num_results));
  return {
      CheckedRuleResult(
          result_structure().Unflatten(Part(outputs, 0, traced_.num_results)),
          rules_.forward.name(), Rule::kCustomVjpFwdPrimalTree,
          Rule::kCustomVjpFwdPrimalType),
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
