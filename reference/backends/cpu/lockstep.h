// Runs a small program for all devices on the calling thread, one equation at a
// time, since waking a thread for each would cost more than the work.

#ifndef REFERENCE_BACKENDS_CPU_LOCKSTEP_H_
#define REFERENCE_BACKENDS_CPU_LOCKSTEP_H_

#include "reference/devices/backend.h"
#include "reference/ir/program.h"

namespace tracespec::cpu {

// Whether the program is small, and has no loop, branch or ref.
bool SuitsLockstep(const Program& program);

Rc<const MeshExecutable> MakeLockstepPlan(Rc<const Program> program, Mesh mesh,
                                          const Backend& backend);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_LOCKSTEP_H_
