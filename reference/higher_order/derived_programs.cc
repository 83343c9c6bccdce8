#include "reference/higher_order/derived_programs.h"

#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/derivation_memo.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

// Makes the forced zeros real, and drops the others.
Arrays KeepNonzero(Arrays tangents, const Types& types, const Mask& force,
                   Mask& nonzero) {
  for (size_t i = 0; i < tangents.size(); ++i) {
    if (IsSet(force, i)) tangents[i] = Instantiate(tangents[i], types[i]);
  }
  nonzero = NonNull(tangents);
  return DropNulls(tangents);
}

// Records the second stage, and returns the outputs of the first.
Arrays FinishStages(const Arrays& first_results, const Closure& second,
                    TwoStages& stages) {
  stages.num_first_results = first_results.size();
  stages.second = second.program;
  return Joined(first_results, second.captured);
}

DerivedProgram DeriveJvp(const Program& program, const Mask& nonzero,
                         const Mask& force) {
  const Types primal_types = program.input_types();
  DerivedProgram derived;
  derived.closure = TraceToProgram(
      {"jvp"}, Joined(primal_types, TangentTypes(Keep(nonzero, primal_types))),
      [&](ArraySpan inputs) {
        JvpTrace trace(TraceLabel{"jvp"});
        const Arrays operands =
            trace.Wrap(inputs.first(nonzero.size()),
                       Merge(nonzero, inputs.subspan(nonzero.size())));
        const auto [primals, tangents] = trace.Unwrap(
            trace.Run([&] { return EvalProgram(program, operands); }));
        return Joined(primals,
                      KeepNonzero(tangents, TangentTypes(TypesOf(primals)),
                                  force, derived.nonzero));
      });
  return derived;
}

DerivedProgram DeriveTransposed(const Program& program,
                                Span<TransposeOperand> operands,
                                ArraySpan cotangents, const Mask& force) {
  const Mask linear = LinearMask(operands);
  Types types = program.input_types();
  for (size_t i = 0; i < types.size(); ++i) {
    if (!types[i]->is_mutable() && operands[i].type()->is_mutable())
      types[i] = operands[i].type();
  }
  const Types known_types = Keep(Not(linear), types);
  DerivedProgram derived;
  derived.closure = TraceToProgram(
      {"transpose"}, Joined(known_types, TypesOf(DropNulls(cotangents))),
      [&](ArraySpan inputs) {
        const LogScope logs;
        const Arrays totals = TransposeProgram(
            program, linear, inputs.first(known_types.size()),
            Merge(NonNull(cotangents), inputs.subspan(known_types.size())),
            DestinationsOf(operands));
        Arrays outputs = KeepNonzero(
            totals, CotangentTypes(Keep(linear, program.input_types())), force,
            derived.nonzero);
        derived.logs = logs.Flatten(outputs);
        return outputs;
      });
  return derived;
}

TwoStages DeriveLinearized(const Program& program, const Mask& nonzero,
                           LinearUse use, const Mask& force) {
  TwoStages stages;
  stages.first = TraceToProgram(
      {"linearize"}, program.input_types(), [&](ArraySpan primals) {
        LinearizeTrace trace({"linearize"}, use);
        const Arrays operands = trace.Inputs(primals, nonzero);
        const Linearization done = trace.Finish(
            trace.Run([&] { return EvalProgram(program, operands); }), force);
        stages.in_second = done.nonzero;
        return FinishStages(done.results, done.linear_map, stages);
      });
  stages.first.program = DceWithRules(*stages.first.program);
  stages.second = DceWithRules(*stages.second);
  return stages;
}

TwoStages DeriveSplit(const Program& program, const Mask& unknown,
                      const Mask& force) {
  TwoStages stages;
  stages.first = TraceToProgram(
      {"partial evaluation"}, Keep(Not(unknown), program.input_types()),
      [&](ArraySpan known) {
        StagingTrace trace({"partial evaluation"},
                           StagingTrace::Stage::kPartialEval);
        const Arrays operands = Merge(
            unknown, trace.Inputs(Keep(unknown, program.input_types())), known);
        const Arrays results =
            trace.Run([&] { return EvalProgram(program, operands); });
        for (size_t i = 0; i < results.size(); ++i)
          stages.in_second.push_back(IsSet(force, i) ||
                                     trace.IsStagedHere(results[i]));
        return FinishStages(Keep(Not(stages.in_second), results),
                            trace.Finish(Keep(stages.in_second, results)),
                            stages);
      });
  return stages;
}

BatchedProgram DeriveBatched(const Program& program, const NamedAxis& axis,
                             const BatchDims& dims, const BatchDims& force) {
  Types types = program.input_types();
  for (size_t i = 0; i < types.size(); ++i)
    types[i] = types[i].WithBatch(dims[i], axis.size);
  BatchedProgram batched;
  batched.closure = TraceToProgram({"vmap"}, types, [&](ArraySpan inputs) {
    auto [values, result_dims] =
        BatchFunction(axis, {Arrays(inputs), dims},
                      [&](ArraySpan x) { return EvalProgram(program, x); });
    for (size_t i = 0; i < force.size(); ++i) {
      if (force[i] == kUnbatched) continue;
      const Type& element = program.types[program.outputs[i]];
      const BatchDim to =
          !element.composite() ||
                  CanMoveBatch(element, result_dims[i], force[i])
              ? force[i]
              : element.LeadingDim();
      values[i] = MoveBatch(axis, values[i], result_dims[i], to);
      result_dims[i] = to.WithRepeated(result_dims[i].is_repeated() ||
                                       result_dims[i] == kUnbatched);
    }
    batched.dims = result_dims;
    return values;
  });
  return batched;
}

}  // namespace

DerivedProgram JvpProgram(const Program& program, const Mask& nonzero,
                          const Mask& force) {
  return DerivationMemo::Remembered(
      program, {"jvp", {nonzero, force}}, &DerivedProgram::closure,
      [&] { return DeriveJvp(program, nonzero, force); });
}

DerivedProgram TransposedProgram(const Program& program,
                                 Span<TransposeOperand> operands,
                                 ArraySpan cotangents, const Mask& force) {
  Derivation how = {
      "transpose",
      {LinearMask(operands), RefMask(operands), NonNull(cotangents), force},
      TypesOf(DropNulls(cotangents))};
  for (const Destination destination : DestinationsOf(operands))
    how.masks.push_back({destination == Destination::kRef,
                         destination == Destination::kNowhere});
  return DerivationMemo::Remembered(
      program, std::move(how), &DerivedProgram::closure,
      [&] { return DeriveTransposed(program, operands, cotangents, force); });
}

TwoStages LinearizeProgram(const Program& program, const Mask& nonzero,
                           LinearUse use, const Mask& force) {
  return DerivationMemo::Remembered(
      program,
      {use == LinearUse::kApply ? "linearize" : "vjp", {nonzero, force}},
      &TwoStages::first,
      [&] { return DeriveLinearized(program, nonzero, use, force); });
}

TwoStages PartialEvalProgram(const Program& program, const Mask& unknown,
                             const Mask& force) {
  return DerivationMemo::Remembered(
      program, {"split", {unknown, force}}, &TwoStages::first,
      [&] { return DeriveSplit(program, unknown, force); });
}

BatchedProgram BatchProgram(const Program& program, const NamedAxis& axis,
                            const BatchDims& dims, const BatchDims& force) {
  Derivation how = {.transform = "vmap",
                    .masks = {Mask()},
                    .dims = Joined(dims, force),
                    .axis = Format("{} {}", axis.name, axis.size)};
  for (const BatchDim& dim : how.dims)
    how.masks[0].push_back(dim.is_repeated());
  return DerivationMemo::Remembered(
      program, std::move(how), &BatchedProgram::closure,
      [&] { return DeriveBatched(program, axis, dims, force); });
}

}  // namespace tracespec
