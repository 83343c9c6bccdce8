// Tracing a function once for each signature.

#ifndef REFERENCE_JIT_TRACE_CACHE_H_
#define REFERENCE_JIT_TRACE_CACHE_H_

#include <string_view>

#include "reference/arguments/flat_call.h"
#include "reference/base/function_ref.h"
#include "reference/jit/jit_primitive.h"

namespace tracespec {

// A function, traced for one signature.
struct StagedFunction final : Counted {
  ~StagedFunction() override {
    if (primitive) primitive->DropCache();
  }

  const Program& program() const { return *primitive->programs()[0]; }
  Closure closure() const { return {Rc(&program()), captured}; }
  // A tree of types.
  Tree result_types() const;
  // Calls it as one jit equation.
  Tree Call(ArraySpan leaves) const;
  void VisitChildren(ChildVisitor& visit) const override;

  Rc<const JitPrimitive> primitive;
  Arrays captured;
  TreeDef result;
};

// Traces `call`, unless its function has been traced for the same signature:
// the transform, the chosen arguments' structure, types and meshes, the others'
// values, the flags and the named axes. If one of the others is unhashable, it
// always traces.
Rc<const StagedFunction> Stage(std::string_view transform,
                               const FlatCall& call);

// The same, for a transform that traces `body` in the function's place.
// `variant` holds whatever else `body` depends on.
Rc<const StagedFunction> Stage(std::string_view transform, const FlatCall& call,
                               const Tree& variant,
                               FunctionRef<FlatResult(ArraySpan)> body);

void ForgetTraces(const Function& function);

}  // namespace tracespec

#endif  // REFERENCE_JIT_TRACE_CACHE_H_
