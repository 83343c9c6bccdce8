#include "reference/interpreters/transpose_helpers.h"

#include <algorithm>
#include <list>

#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {
namespace {

bool HasCotangentValue(const TransposeOperand& operand) {
  return operand.is_linear() && !operand.type()->is_mutable();
}

}  // namespace

Arrays TransposeProgram(const Program& program, const Mask& linear,
                        ArraySpan known, ArraySpan cotangents,
                        const Destinations& destinations) {
  SmallVector<ValueAccumulator, 4> accumulators;
  accumulators.reserve(linear.size());
  std::list<RefAccumulator> into_refs;
  TransposeOperands inputs;
  size_t next_known = 0;
  for (size_t i = 0; i < linear.size(); ++i) {
    ValueAccumulator& accumulator = accumulators.emplace_back(
        program.types[program.inputs[i]], linear[i] && !destinations.empty()
                                              ? destinations[i - next_known]
                                              : Destination::kValue);
    const Array value = linear[i] ? Array() : known[next_known++];
    if (!linear[i] && value.type()->is_mutable() &&
        !accumulator.type()->is_mutable()) {
      inputs.push_back(
          {.accumulator = &into_refs.emplace_back(accumulator.type(), value)});
    } else if (linear[i] || value.type()->is_mutable()) {
      accumulator.Add(value);
      inputs.push_back({.accumulator = &accumulator});
    } else {
      inputs.push_back({.value = value});
    }
  }
  TransposeProgram(program, inputs, cotangents);
  Arrays totals;
  for (ValueAccumulator& accumulator : accumulators)
    totals.push_back(accumulator.Take());
  return Keep(linear, totals);
}

Arrays TransposeProgram(const Closure& linear_map, ArraySpan cotangents) {
  Mask linear(linear_map.captured.size(), false);
  linear.resize(linear_map.program->inputs.size(), true);
  return TransposeProgram(*linear_map.program, linear, linear_map.captured,
                          cotangents);
}

void TransposeByPartialEval(const Primitive& primitive, ArraySpan cotangents,
                            Span<TransposeOperand> operands) {
  Closure linear;
  TransposeOperands inputs;
  {
    StagingTrace trace({"transpose"}, StagingTrace::Stage::kPartialEval);
    Arrays values;
    for (const TransposeOperand& operand : operands) {
      values.push_back(operand.is_linear() ? trace.Input(operand.type())
                                           : operand.value);
      if (operand.is_linear()) inputs.push_back(operand);
    }
    linear = trace.Finish(trace.Run([&] { return Bind(primitive, values); }));
  }
  for (size_t i = 0; i < linear.captured.size(); ++i)
    inputs.insert(i, {.value = linear.captured[i]});
  TransposeProgram(*linear.program, inputs, cotangents);
}

TransposeOperands WithGradientRefsKnown(Span<TransposeOperand> operands) {
  TransposeOperands changed(operands);
  Arrays passed = KnownValues(operands);
  for (TransposeOperand& operand : changed) {
    const Array ref =
        operand.is_linear() ? operand.accumulator->gradient_ref() : Array();
    // A program may be passed a ref only once.
    if (ref.is_null() || std::ranges::any_of(passed, [&](const Array& other) {
          return other.node() == ref.node();
        }))
      continue;
    passed.push_back(ref);
    operand = {.value = ref};
  }
  return changed;
}

Mask LinearMask(Span<TransposeOperand> operands) {
  Mask linear;
  for (const TransposeOperand& operand : operands)
    linear.push_back(HasCotangentValue(operand));
  return linear;
}

Mask RefMask(Span<TransposeOperand> operands) {
  Mask refs;
  for (const TransposeOperand& operand : operands)
    refs.push_back(operand.type()->is_mutable());
  return refs;
}

Arrays KnownValues(Span<TransposeOperand> operands) {
  Arrays known;
  for (const TransposeOperand& operand : operands) {
    if (!HasCotangentValue(operand))
      known.push_back(operand.is_linear() ? operand.accumulator->CotangentRef()
                                          : operand.value);
  }
  return known;
}

Destinations DestinationsOf(Span<TransposeOperand> operands) {
  Destinations destinations;
  for (const TransposeOperand& operand : operands) {
    if (HasCotangentValue(operand))
      destinations.push_back(operand.accumulator->destination());
  }
  return destinations;
}

void AccumulateInto(Span<TransposeOperand> operands, ArraySpan cotangents) {
  size_t next = 0;
  for (const TransposeOperand& operand : operands) {
    if (HasCotangentValue(operand))
      operand.accumulator->Add(cotangents[next++]);
  }
}

}  // namespace tracespec
