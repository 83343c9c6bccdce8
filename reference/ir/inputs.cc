#include "reference/ir/inputs.h"

#include <algorithm>
#include <unordered_map>

namespace tracespec {

namespace {

Rc<Program> CopyOf(const Program& program) {
  Rc<Program> copy = MakeRc<Program>();
  copy->types = program.types;
  copy->inputs = program.inputs;
  copy->constants = program.constants;
  copy->equations = program.equations;
  copy->operands = program.operands;
  copy->outputs = program.outputs;
  return copy;
}

}  // namespace

Closure WithConstantsAsInputs(const Closure& closure) {
  const Rc<Program> opened = CopyOf(*closure.program);
  opened->constants.clear();
  Arrays captured = closure.captured;
  std::unordered_map<const ArrayNode*, Var> first_use;
  std::unordered_map<Var, Var> renamed;
  for (const Constant& constant : closure.program->constants) {
    if (constant.value.type()->is_array() && constant.value.ndim() == 0) {
      opened->constants.push_back(constant);
      continue;
    }
    const auto [first, is_new] =
        first_use.try_emplace(constant.value.node().get(), constant.var);
    renamed[constant.var] = first->second;
    if (!is_new) continue;
    opened->inputs.insert(opened->inputs.begin() + captured.size(),
                          constant.var);
    captured.push_back(constant.value);
  }
  for (std::vector<Var>* uses : {&opened->operands, &opened->outputs}) {
    for (Var& var : *uses) var = renamed.contains(var) ? renamed[var] : var;
  }
  return {opened, captured};
}

Mask InputsRead(const Program& program) {
  Mask is_read(program.types.size()), inputs;
  for (const Equation& equation : program.equations) {
    for (const Var var : program.OperandsOf(equation)) is_read[var] = true;
  }
  for (const Var var : program.outputs) is_read[var] = true;
  for (const Var input : program.inputs) inputs.push_back(is_read[input]);
  return inputs;
}

Rc<const Program> KeepInputs(const Program& program, const Mask& kept) {
  const Rc<Program> smaller = CopyOf(program);
  smaller->inputs.clear();
  for (size_t i = 0; i < kept.size(); ++i) {
    if (kept[i]) smaller->inputs.push_back(program.inputs[i]);
  }
  return smaller;
}

}  // namespace tracespec
