// Turns a lowered program into something that runs without tracing.

#ifndef REFERENCE_COMPILER_PLAN_H_
#define REFERENCE_COMPILER_PLAN_H_

#include "reference/devices/backend.h"
#include "reference/ir/program.h"

namespace tracespec {

// The plain way, which is the check on a backend's own: one equation at a time,
// on `backend`, freeing each value after its last use.
Rc<const Executable> MakePlan(const Program& lowered, const Backend& backend);

// For a plan that has no step of its own for `equation`.
Arrays RunEquation(const Program& program, const Equation& equation,
                   Arrays&& operands, const Backend& backend);

// Whether it is a few operations on small arrays, which end sooner than a host
// language could release its lock and take it again.
bool IsBrief(const Program& program);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_PLAN_H_
