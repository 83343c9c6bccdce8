// Writes a program, one equation at a time.

#ifndef REFERENCE_IR_BUILDER_H_
#define REFERENCE_IR_BUILDER_H_

#include <unordered_map>
#include <vector>

#include "reference/ir/program.h"

namespace tracespec {

class ProgramBuilder {
 public:
  Var AddInput(Type type);
  // A concrete value becomes a constant, and a tracer a captured input.
  Var AddOuterValue(const Array& value);
  // Returns the first result; the others follow it.
  Var AddEquation(const Primitive& primitive, Span<Var> operands,
                  Span<Type> results, Location location);

  // The builder can't be used afterwards.
  Closure Finish(Span<Var> outputs);

 private:
  Var AddVar(Type type);

  Rc<Program> program_ = MakeRc<Program>();
  Arrays captured_;
  std::unordered_map<const ArrayNode*, Var> var_of_captured_;
};

}  // namespace tracespec

#endif  // REFERENCE_IR_BUILDER_H_
