#include "reference/interpreters/transpose.h"

#include <algorithm>
#include <list>
#include <vector>

#include "reference/core/trace.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

bool HasCotangentValue(const TransposeOperand& operand) {
  return operand.is_linear() && !operand.type()->is_mutable();
}

class RefAccumulator final : public Accumulator {
 public:
  RefAccumulator(const Type& type, Array ref)
      : type_(type), ref_(std::move(ref)) {}

  const Type& type() const override { return type_; }
  Destination destination() const override { return Destination::kRef; }
  void Add(Array cotangent) override {
    if (!cotangent.is_null())
      ref_.type()->AddTo(ref_, AsCotangentOf(type_, cotangent));
  }
  Array gradient_ref() const override { return ref_; }

 private:
  const Type& type_;
  Array ref_;
};

class BackwardPass {
 public:
  BackwardPass(const Program& program, Span<TransposeOperand> inputs)
      : program_(program), vars_(program.types.size()) {
    // Operands point into it, so it must never move.
    accumulators_.reserve(program.types.size() - program.constants.size() -
                          inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i)
      vars_[program.inputs[i]] = inputs[i];
    for (const Constant& constant : program.constants)
      vars_[constant.var].value = constant.value;
  }

  void Run(ArraySpan cotangents) {
    std::vector<bool> transposed;
    transposed.reserve(program_.equations.size());
    for (const Equation& equation : program_.equations) {
      const auto is_linear = [&](Var var) { return vars_[var].is_linear(); };
      transposed.push_back(
          std::ranges::any_of(program_.OperandsOf(equation), is_linear) ||
          equation.primitive->IsAlwaysLinear());
      transposed.back() ? AddAccumulators(equation) : Evaluate(equation);
    }
    for (size_t i = 0; i < cotangents.size(); ++i) {
      if (Accumulator* accumulator = vars_[program_.outputs[i]].accumulator)
        accumulator->Add(cotangents[i]);
    }
    for (size_t i = transposed.size(); i-- > 0;) {
      if (transposed[i]) Transpose(program_.equations[i]);
    }
  }

 private:
  void AddAccumulators(const Equation& equation) {
    for (Var var = equation.first_result;
         var < equation.first_result + equation.num_results; ++var) {
      vars_[var].accumulator = &accumulators_.emplace_back(program_.types[var]);
    }
  }

  void Evaluate(const Equation& equation) {
    const LocationScope location(equation.location);
    Arrays operands;
    for (const Var var : program_.OperandsOf(equation))
      operands.push_back(vars_[var].value);
    Var result = equation.first_result;
    for (Array& value : Bind(*equation.primitive, operands))
      vars_[result++].value = std::move(value);
  }

  // The last accumulators are this equation's, since it is the last one left.
  void Transpose(const Equation& equation) {
    Arrays cotangents(equation.num_results);
    for (size_t i = cotangents.size(); i-- > 0; accumulators_.pop_back())
      cotangents[i] = accumulators_.back().Take();
    if (AllNull(cotangents) && !equation.primitive->HasEffects()) return;
    TransposeOperands operands;
    for (const Var var : program_.OperandsOf(equation))
      operands.push_back(vars_[var]);
    const LocationScope location(equation.location);
    equation.primitive->Transpose(cotangents, operands);
  }

  const Program& program_;
  std::vector<TransposeOperand> vars_;
  std::vector<ValueAccumulator> accumulators_;
};

}  // namespace

void ValueAccumulator::Add(Array cotangent) {
  if (destination_ == Destination::kNowhere || cotangent.is_null()) return;
  if (type_->is_sharded() || cotangent.type().is_sharded())
    cotangent = AsCotangentOf(*type_, cotangent);
  total_ =
      total_.is_null() ? std::move(cotangent) : AddTangents(total_, cotangent);
}

Array ValueAccumulator::CotangentRef() {
  if (total_.is_null()) total_ = ShardedZeros(*type_);
  return total_;
}

void TransposeProgram(const Program& program, Span<TransposeOperand> inputs,
                      ArraySpan cotangents) {
  BackwardPass(program, inputs).Run(cotangents);
}

Arrays TransposeProgram(const Program& program, const Mask& linear,
                        ArraySpan known, ArraySpan cotangents,
                        const Destinations& destinations) {
  std::vector<ValueAccumulator> accumulators;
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
