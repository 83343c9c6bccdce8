#include "reference/interpreters/transpose.h"

#include <algorithm>

#include "reference/core/trace.h"
#include "reference/interpreters/accumulators.h"
#include "reference/interpreters/masks.h"

namespace tracespec {
namespace {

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
    // Forwards: compute what is known, and find what is linear.
    Mask transposed;
    transposed.reserve(program_.equations.size());
    for (const Equation& equation : program_.equations) {
      const auto is_linear = [&](Var var) { return vars_[var].is_linear(); };
      transposed.push_back(
          std::ranges::any_of(program_.OperandsOf(equation), is_linear) ||
          equation.primitive->IsAlwaysLinear());
      transposed.back() ? AddAccumulators(equation) : Evaluate(equation);
    }
    // Backwards, starting from the outputs.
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
    const size_t first = accumulators_.size() - equation.num_results;
    Arrays cotangents;
    for (size_t i = first; i < accumulators_.size(); ++i)
      cotangents.emplace_back(accumulators_[i].Take());
    while (accumulators_.size() > first) accumulators_.pop_back();
    if (AllNull(cotangents) && !equation.primitive->HasEffects()) return;
    TransposeOperands operands;
    for (const Var var : program_.OperandsOf(equation))
      operands.emplace_back(vars_[var]);
    const LocationScope location(equation.location);
    equation.primitive->Transpose(cotangents, operands);
  }

  const Program& program_;
  SmallVector<TransposeOperand, 8> vars_;
  SmallVector<ValueAccumulator, 4> accumulators_;
};

}  // namespace

void TransposeProgram(const Program& program, Span<TransposeOperand> inputs,
                      ArraySpan cotangents) {
  BackwardPass(program, inputs).Run(cotangents);
}

}  // namespace tracespec
