// Writes a program, one equation at a time.

#ifndef REFERENCE_IR_BUILDER_H_
#define REFERENCE_IR_BUILDER_H_

#include <unordered_map>
#include <vector>

#include "reference/ir/program.h"

namespace tracespec {

class ProgramBuilder {
 public:
  ProgramBuilder();

  // Lets this thread's next builder use the memory of a short program, if
  // nothing else holds that.
  static void Recycle(Rc<const Program> program);

  Var AddInput(Type type);
  // A tracer or a ref becomes a captured input, and any other value a constant.
  // That goes wherever the program runs, unless it `stays_in_place`.
  Var AddOuterValue(const Array& value, bool stays_in_place = false);
  // Returns the first result; the others follow it.
  Var AddEquation(const Primitive& primitive, Span<Var> operands,
                  Span<Type> results, Location location);

  // The positions of the inputs from which `var` is computed.
  std::vector<size_t> InputsBehind(Var var) const;

  // The builder can't be used afterwards.
  Closure Finish(Span<Var> outputs);

 private:
  Var AddVar(Type type);

  Rc<Program> program_;
  Arrays captured_;
  std::unordered_map<const ArrayNode*, Var> var_of_captured_;
};

}  // namespace tracespec

#endif  // REFERENCE_IR_BUILDER_H_
