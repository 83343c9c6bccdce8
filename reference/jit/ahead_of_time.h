// A jitted function, traced and compiled before it is called: JAX's
// jit(f).trace(...).lower().compile().

#ifndef REFERENCE_JIT_AHEAD_OF_TIME_H_
#define REFERENCE_JIT_AHEAD_OF_TIME_H_

#include "reference/jit/trace_cache.h"

namespace tracespec {

// A function for one signature. It takes no static arguments, never traces
// again, and can't be transformed.
class TracedFunction final : public Callable {
 public:
  TracedFunction(const FlatCall& call, Rc<const StagedFunction> staged,
                 Mask donated);

  // Runs the rules that compiling needs, such as a HiPrim's expand, and throws
  // what they throw. Calling does that too.
  void Compile() const;
  Tree Call(const Arguments& arguments) const override;

  const StagedFunction& staged() const { return *staged_; }
  // A tuple and a dict, whose leaves are types.
  const Tree& argument_types() const { return types_; }
  const Mask& donated() const { return donated_; }

  std::string Repr() const override { return name_; }
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  std::string name_;
  Tree types_;
  Rc<const StagedFunction> staged_;
  Mask donated_;
};

}  // namespace tracespec

#endif  // REFERENCE_JIT_AHEAD_OF_TIME_H_
