#include "reference/compiler/plan.h"

#include <algorithm>
#include <vector>

#include "reference/compiler/passes.h"

namespace tracespec {
namespace {

class Plan final : public Executable {
 public:
  Plan(Rc<const Program> program, const Backend& backend)
      : program_(std::move(program)),
        backend_(backend),
        is_last_use_(program_->operands.size()) {
    std::vector<bool> used_later(program_->types.size());
    for (const Var output : program_->outputs) used_later[output] = true;
    for (size_t i = program_->operands.size(); i-- > 0;) {
      is_last_use_[i] = !used_later[program_->operands[i]];
      used_later[program_->operands[i]] = true;
    }
  }

  Arrays Run(ArraySpan arguments) const override {
    const Program& program = *program_;
    SmallVector<Array, 32> values(program.types.size());
    for (size_t i = 0; i < arguments.size(); ++i)
      values[program.inputs[i]] = arguments[i];
    for (const Constant& constant : program.constants)
      values[constant.var] = constant.value;

    for (const Equation& equation : program.equations) {
      Arrays operands;
      for (uint32_t i = equation.first_operand;
           operands.size() < equation.num_operands; ++i) {
        Array& value = values[program.operands[i]];
        operands.push_back(is_last_use_[i] ? std::move(value) : value);
      }
      const LocationScope location(equation.location);
      const Operation* operation = equation.primitive->operation();
      Arrays results = operation ? backend_.Run(*operation, operands,
                                                program.ResultTypesOf(equation))
                                 : equation.primitive->Evaluate(operands);
      std::ranges::move(results, values.begin() + equation.first_result);
    }

    Arrays outputs;
    for (const Var output : program.outputs) outputs.push_back(values[output]);
    return outputs;
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(program_); }

 private:
  Rc<const Program> program_;
  const Backend& backend_;
  std::vector<bool> is_last_use_;  // For each of Program::operands.
};

}  // namespace

Arrays RunEquation(const Program& program, const Equation& equation,
                   Arrays&& operands, const Backend& backend) {
  if (const Operation* operation = equation.primitive->operation())
    return backend.Run(*operation, operands, program.ResultTypesOf(equation));
  const LocationScope location(equation.location);
  return equation.primitive->EvaluateAndReuse(std::move(operands));
}

Rc<const Executable> MakePlan(const Program& lowered, const Backend& backend) {
  return MakeRc<Plan>(EliminateDeadCode(lowered), backend);
}

bool IsBrief(const Program& program) {
  constexpr size_t kMostEquations = 16;
  constexpr int64_t kMostElements = 256;
  const auto is_small = [](const Type& type) {
    return type->is_array() && type.size() <= kMostElements;
  };
  const auto is_operation = [](const Equation& equation) {
    return equation.primitive->operation() != nullptr;
  };
  return program.equations.size() <= kMostEquations &&
         std::ranges::all_of(program.equations, is_operation) &&
         std::ranges::all_of(program.types, is_small);
}

}  // namespace tracespec
