#include "reference/higher_order/structured_residuals.h"

#include <vector>

namespace tracespec {

Tree StructuredResidualsOf(const Program& linear, ArraySpan known) {
  std::vector<Array> values(linear.types.size());
  for (size_t i = 0; i < known.size(); ++i) values[linear.inputs[i]] = known[i];
  for (const Constant& constant : linear.constants)
    values[constant.var] = constant.value;

  Trees found;
  for (const Equation& equation : linear.equations) {
    const auto* holder =
        dynamic_cast<const HoldsResiduals*>(equation.primitive.get());
    if (!holder) continue;
    Arrays operands;
    for (const Var var : linear.OperandsOf(equation))
      operands.push_back(values[var]);
    Tree own = holder->StructuredResiduals(operands);
    if (own.num_leaves() > 0) found.push_back(std::move(own));
  }
  return Tree::List(std::move(found));
}

}  // namespace tracespec
