// From a traced program to one that a plan can run: HiPrims are expanded, calls
// are inlined, and each composite value becomes the arrays that it is made of.

#ifndef REFERENCE_INTERPRETERS_LOWERING_H_
#define REFERENCE_INTERPRETERS_LOWERING_H_

#include <string_view>

#include "reference/ir/program.h"

namespace tracespec {

// Throws if `closure`, which was traced from `code`, captured anything.
void RequireSelfContained(const Closure& closure, std::string_view code);

// It takes and returns what LowerValues makes of the program's inputs and
// outputs.
Rc<const Program> LowerProgram(const Program& program);
// Binds the lowered equations in the current trace.
Arrays EvalLowered(const Program& program, ArraySpan lowered_inputs);

Arrays LowerValues(ArraySpan values);
Arrays RaiseValues(const Types& types, ArraySpan lowered);

bool AnyComposite(const Types& types);
// Some value of the type, for a place that nothing will read.
Array Placeholder(const Type& type);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_LOWERING_H_
