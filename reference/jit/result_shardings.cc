#include "reference/jit/result_shardings.h"

#include <algorithm>

#include "reference/core/custom_call.h"
#include "reference/core/placement.h"

namespace tracespec {
namespace {

MaybeShardings ShardingsOfVars(const MaybeShardings& all, Span<Var> vars) {
  MaybeShardings picked;
  picked.reserve(vars.size());
  for (const Var var : vars) picked.push_back(all[var]);
  return picked;
}

// Null unless it is a function with a custom derivative, which just runs its
// body.
const Program* BodyOfCustomCall(const Equation& equation) {
  const std::vector<const Program*> programs = equation.primitive->programs();
  const bool is_call = programs.size() == 1 &&
                       equation.primitive->AsCustomCall() &&
                       programs[0]->inputs.size() == equation.num_operands &&
                       programs[0]->outputs.size() == equation.num_results;
  return is_call ? programs[0] : nullptr;
}

}  // namespace

MaybeShardings ShardingsOfOutputs(const Program& program,
                                  const MaybeShardings& arguments) {
  MaybeShardings all(program.types.size());
  for (size_t i = 0; i < arguments.size(); ++i)
    all[program.inputs[i]] = arguments[i];
  for (const Constant& constant : program.constants)
    all[constant.var] = KnownShardingOf(constant.value);
  for (const Equation& equation : program.equations) {
    const Span<Var> operands = program.OperandsOf(equation);
    const MaybeShardings given = ShardingsOfVars(all, operands);
    const Program* body = BodyOfCustomCall(equation);
    std::ranges::move(body ? ShardingsOfOutputs(*body, given)
                           : ShardingsOfResults(
                                 *equation.primitive, program.TypesOf(operands),
                                 given, program.ResultTypesOf(equation)),
                      all.begin() + equation.first_result);
  }
  return ShardingsOfVars(all, program.outputs);
}

}  // namespace tracespec
