// Rewrites that leave a program's inputs and results as they are.

#ifndef REFERENCE_COMPILER_PASSES_H_
#define REFERENCE_COMPILER_PASSES_H_

#include "reference/ir/program.h"

namespace tracespec {

// Drops the equations that no output and no effect needs.
Rc<const Program> EliminateDeadCode(const Program& program);
// The same, and the parts of equations that Primitive::Prune can spare. What is
// left may lack the original's rules, so as in JAX this waits until a program
// has been linearized.
Rc<const Program> DceWithRules(const Program& program);

// Computes a repeated operation once. It looks only at plain operations, so it
// belongs after lowering.
Rc<const Program> EliminateCommonSubexpressions(const Program& program);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_PASSES_H_
