// The traced program (JAX's jaxpr): a list of equations over typed variables.

#ifndef REFERENCE_IR_PROGRAM_H_
#define REFERENCE_IR_PROGRAM_H_

#include <cstdint>
#include <string>
#include <vector>

#include "reference/base/context.h"
#include "reference/base/function_ref.h"
#include "reference/core/primitive.h"

namespace tracespec {

// An index into Program::types. Each variable is defined once.
using Var = uint32_t;
using Vars = SmallVector<Var, 4>;

// Its results are consecutive variables. Its operands lie in Program::operands.
struct Equation {
  Rc<const Primitive> primitive;
  uint32_t first_operand;
  uint32_t num_operands;
  Var first_result;
  uint32_t num_results;
  Location location;
};

struct Constant {
  Var var;
  Array value;  // Never a tracer or a ref.
};

struct Program final : Counted {
  Span<Var> OperandsOf(const Equation& equation) const {
    return {operands.data() + equation.first_operand, equation.num_operands};
  }
  Types TypesOf(Span<Var> vars) const;
  Types input_types() const { return TypesOf(inputs); }
  Types output_types() const { return TypesOf(outputs); }

  // Whether it holds for any equation: see Primitive.
  Span<Type> ResultTypesOf(const Equation& equation) const {
    return {types.data() + equation.first_result, equation.num_results};
  }

  bool DependsOnAxis(const AxisName& axis) const;
  bool HasEffects() const;
  // With those of the programs inside it.
  int64_t CountEquations() const;

  void VisitChildren(ChildVisitor& visit) const override;

  std::vector<Type> types;
  std::vector<Var> inputs;
  std::vector<Constant> constants;
  std::vector<Equation> equations;
  std::vector<Var> operands;
  std::vector<Var> outputs;
};

// A program, with the tracers from further out and the refs that its function
// captured. They are the program's first inputs.
struct Closure {
  // `captured`, then `arguments`.
  Arrays Operands(ArraySpan arguments) const;
  // The first tracer among them, or null.
  const Tracer* captured_tracer() const;

  Rc<const Program> program;
  Arrays captured;
};

std::string ToString(const Program& program);

// Throws std::logic_error unless every variable is defined once, before its
// use, with the type that its primitive infers. Looks into inner programs too.
void CheckTypes(const Program& program);

// Binds one equation after another in the current trace.
Arrays EvalProgram(const Program& program, ArraySpan arguments);
// The same, with `bind` in the place of Bind.
Arrays EvalProgram(const Program& program, ArraySpan arguments,
                   FunctionRef<Arrays(const Primitive&, ArraySpan)> bind);

}  // namespace tracespec

#endif  // REFERENCE_IR_PROGRAM_H_
