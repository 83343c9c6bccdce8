#include "reference/control/invariant_residuals.h"

#include <algorithm>
#include <vector>

#include "reference/compiler/passes.h"
#include "reference/control/stages.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/jit/jit_primitive.h"

namespace tracespec {
namespace {

// As EvalProgram, but a null value changes from step to step, and so does
// whatever is computed from it, or from a ref.
Arrays EvalInvariantPart(const Program& program, ArraySpan inputs) {
  std::vector<Array> values(program.types.size());
  for (size_t i = 0; i < inputs.size(); ++i)
    values[program.inputs[i]] = inputs[i];
  for (const Constant& constant : program.constants)
    values[constant.var] = constant.value;
  const auto read = [&](Span<Var> vars) {
    Arrays found;
    for (const Var var : vars) found.push_back(values[var]);
    return found;
  };
  for (const Equation& equation : program.equations) {
    const Primitive& primitive = *equation.primitive;
    const Arrays operands = read(program.OperandsOf(equation));
    const LocationScope location(equation.location);
    Arrays results;
    if (!Any(Not(NonNull(operands))) && !AnyIsRef(operands) &&
        !primitive.HasEffects()) {
      results = Bind(primitive, operands);
      if (AnyIsRef(results)) results.clear();
    } else if (dynamic_cast<const JitPrimitive*>(&primitive)) {
      results = EvalInvariantPart(*primitive.programs()[0], operands);
    }
    std::ranges::move(results, values.begin() + equation.first_result);
  }
  return read(program.outputs);
}

}  // namespace

Arrays InvariantResiduals(const TwoStages& stages, ArraySpan constants) {
  Mask is_invariant;
  const Arrays operands = stages.first.Operands(constants);
  const Closure hoisted =
      TraceToProgram({"scan"}, TypesOf(operands), [&](ArraySpan inputs) {
        const Arrays residuals =
            Part(EvalInvariantPart(*stages.first.program, inputs),
                 stages.num_first_results);
        is_invariant = NonNull(residuals);
        return DropNulls(residuals);
      });
  return Merge(is_invariant, EvalProgram(*EliminateDeadCode(*hoisted.program),
                                         hoisted.Operands(operands)));
}

}  // namespace tracespec
