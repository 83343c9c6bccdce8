// Turns a lowered program into something that runs without tracing.

#ifndef REFERENCE_COMPILER_PLAN_H_
#define REFERENCE_COMPILER_PLAN_H_

#include "reference/core/backend.h"
#include "reference/ir/program.h"

namespace tracespec {

// The plan calls `backend` directly, with types worked out beforehand, and
// frees each value after its last use.
Rc<const Executable> MakePlan(const Program& lowered, const Backend& backend);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_PLAN_H_
