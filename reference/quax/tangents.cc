#include "reference/quax/tangents.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/tree/flatten.h"

namespace tracespec::quax {
namespace {

bool IsElementwiseIn(const Tree& value, size_t part) {
  Arrays parts = ArraysOf(value);
  if (!HasTangent(parts[part].type()) ||
      !parts[part].type().Matches(AvalOf(value)))
    return false;
  StagingTrace trace({"materialise"}, StagingTrace::Stage::kPartialEval);
  parts[part] = trace.Input(parts[part].type());
  const Array result =
      trace.Run([&] { return Materialise(TreeDef(value).Unflatten(parts)); });
  return trace.IsStagedHere(result) &&
         std::ranges::all_of(
             trace.Finish({result}).program->equations,
             [](const Equation& step) {
               const Operation* operation = step.primitive->operation();
               return operation && IsElementwise(operation->opcode);
             });
}

// Whether the program adds something that is not made from its inputs.
bool IsAffine(const Closure& closure) {
  const Program& program = *closure.program;
  Mask is_known(program.types.size());
  for (const Constant& constant : program.constants)
    is_known[constant.var] = true;
  for (size_t i = 0; i < closure.captured.size(); ++i)
    is_known[program.inputs[i]] = true;
  return std::ranges::any_of(program.equations, [&](const Equation& step) {
    const Operation* operation = step.primitive->operation();
    return operation &&
           (operation->opcode == Opcode::kAdd ||
            operation->opcode == Opcode::kSub) &&
           std::ranges::any_of(program.OperandsOf(step),
                               [&](Var var) { return is_known[var]; });
  });
}

}  // namespace

// What is linear can be transposed. All of this is traced, and thrown away.
bool IsLinearInItsParts(const Tree& value) {
  StagingTrace scratch({"materialise"}, StagingTrace::Stage::kEverything);
  const TraceScope scope(scratch);
  StagingTrace trace({"materialise"}, StagingTrace::Stage::kPartialEval);
  const Tree unknown = MapLeaves(value, [&](const Tree& leaf) {
    const auto* part = leaf.As<Array>();
    return part && HasTangent(part->type()) ? trace.Input(part->type()) : leaf;
  });
  const Array result = trace.Run([&] { return MaterialiseOrNull(unknown); });
  if (result.is_null()) return true;
  const Closure closure = trace.Finish({result});
  try {
    const LogScope unwanted;
    TransposeProgram(closure, {ShardedZeros(result.type())});
  } catch (const Error&) {
    return false;
  }
  return !IsAffine(closure);
}

// An integer field is copied: it says how to read the others.
Tree MirroredTangent(const Tree& primal, ArraySpan parts) {
  Arrays arrays;
  const ArrayHoles holes(primal, arrays);
  for (size_t i = 0; i < arrays.size(); ++i) {
    if (HasTangent(arrays[i].type()))
      arrays[i] = Instantiate(parts[i], arrays[i].type()->Tangent());
  }
  return holes.Fill(arrays);
}

Array PlainTangent(const Tree& primal, ArraySpan parts) {
  if (AllNull(parts)) return {};
  if (!LabelledArray(primal).is_null()) return parts[0];
  Arrays arrays;
  const ArrayHoles holes(primal, arrays);
  JvpTrace trace(TraceLabel{"materialise"});
  const Array materialised = trace.Run(
      [&] { return Materialise(holes.Fill(trace.Wrap(arrays, parts))); });
  return trace.Unwrap({materialised}).tangents[0];
}

std::optional<Arrays> TangentsOfParts(const Tree& primal, const Array& plain) {
  if (!LabelledArray(primal).is_null()) return Arrays{plain};
  Arrays parts(primal.num_leaves());
  for (size_t i = 0; i < parts.size(); ++i) {
    if (!IsElementwiseIn(primal, i)) continue;
    parts[i] = Full(plain.type(), 1);
    const Array slope =
        PlainTangent(TreeDef(primal).Unflatten(ArraysOf(primal)), parts);
    if (slope.is_null()) return std::nullopt;
    parts[i] = lax::div(plain, slope);
    return parts;
  }
  return std::nullopt;
}

}  // namespace tracespec::quax
