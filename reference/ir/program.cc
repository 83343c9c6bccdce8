#include "reference/ir/program.h"

#include <algorithm>

#include "reference/core/trace.h"

namespace tracespec {

Types Program::TypesOf(Span<Var> vars) const {
  Types found;
  for (const Var var : vars) found.push_back(types[var]);
  return found;
}

bool Program::DependsOnAxis(const AxisName& axis) const {
  return std::ranges::any_of(equations, [&](const Equation& equation) {
    return equation.primitive->DependsOnAxis(axis);
  });
}

int64_t Program::CountEquations() const {
  int64_t count = std::ssize(equations);
  for (const Equation& equation : equations) {
    for (const Program* inner : equation.primitive->programs())
      count += inner->CountEquations();
  }
  return count;
}

bool Program::HasEffects() const {
  return std::ranges::any_of(equations, [](const Equation& equation) {
    return equation.primitive->HasEffects();
  });
}

void Program::VisitChildren(ChildVisitor& visit) const {
  for (const Equation& equation : equations) {
    // Plain operations hold none of the user's objects.
    if (!equation.primitive->operation()) visit(equation.primitive);
  }
}

Arrays Closure::Operands(ArraySpan arguments) const {
  Arrays operands = captured;
  operands.append(arguments);
  return operands;
}

const Tracer* Closure::captured_tracer() const {
  for (const Array& value : captured) {
    if (value.tracer()) return value.tracer();
  }
  return nullptr;
}

namespace {

// As the body of a function that only wraps an operation.
bool IsOneCall(const Program& program) {
  if (program.equations.size() != 1) return false;
  const Equation& only = program.equations[0];
  return std::ranges::equal(program.OperandsOf(only), program.inputs) &&
         only.num_results == 1 && program.outputs.size() == 1 &&
         program.outputs[0] == only.first_result;
}

}  // namespace

Arrays EvalProgram(const Program& program, ArraySpan arguments) {
  if (IsOneCall(program)) {
    const LocationScope location(program.equations[0].location);
    return Bind(*program.equations[0].primitive, arguments);
  }
  return EvalProgram(program, arguments,
                     [](const Primitive& primitive, ArraySpan operands) {
                       return Bind(primitive, operands);
                     });
}

Arrays EvalProgram(const Program& program, ArraySpan arguments,
                   FunctionRef<Arrays(const Primitive&, ArraySpan)> bind) {
  SmallVector<Array, 8> values(program.types.size());
  for (size_t i = 0; i < arguments.size(); ++i)
    values[program.inputs[i]] = arguments[i];
  for (const Constant& constant : program.constants)
    values[constant.var] = constant.value;
  const auto read = [&](Span<Var> vars) {
    Arrays found;
    for (const Var var : vars) found.emplace_back(values[var]);
    return found;
  };
  for (const Equation& equation : program.equations) {
    const LocationScope location(equation.location);
    Arrays results =
        bind(*equation.primitive, read(program.OperandsOf(equation)));
    std::ranges::move(results, values.begin() + equation.first_result);
  }
  return read(program.outputs);
}

}  // namespace tracespec
