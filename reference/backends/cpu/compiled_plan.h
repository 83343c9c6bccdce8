// The CPU's fast way to run a program: its Schedule, on buffers that are
// planned once.

#ifndef REFERENCE_BACKENDS_CPU_COMPILED_PLAN_H_
#define REFERENCE_BACKENDS_CPU_COMPILED_PLAN_H_

#include "reference/devices/backend.h"
#include "reference/ir/program.h"

namespace tracespec::cpu {

// `program` has been through Optimize. What has no step of its own runs on
// `backend`.
Rc<const Executable> MakeCompiledPlan(Rc<const Program> program,
                                      const Backend& backend);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_COMPILED_PLAN_H_
