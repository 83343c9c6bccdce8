// Runs one program on each CPU device of a mesh.

#ifndef REFERENCE_BACKENDS_CPU_DEVICES_H_
#define REFERENCE_BACKENDS_CPU_DEVICES_H_

#include "reference/core/backend.h"
#include "reference/ir/program.h"

namespace tracespec::cpu {

// The devices of a large program run side by side, each on a thread of a pool.
// If one throws, the others stop at their next collective, and the first
// exception comes back to the caller.
Rc<const MeshExecutable> MakeMeshPlan(const Program& lowered, Mesh mesh,
                                      const Backend& backend);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_DEVICES_H_
