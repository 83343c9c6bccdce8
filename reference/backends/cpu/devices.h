// Runs one program on each CPU device of a mesh.

#ifndef REFERENCE_BACKENDS_CPU_DEVICES_H_
#define REFERENCE_BACKENDS_CPU_DEVICES_H_

#include "reference/devices/backend.h"
#include "reference/devices/device.h"
#include "reference/ir/program.h"

namespace tracespec::cpu {

// The devices of a large program run side by side, each on a thread of a pool.
// If one throws, the others stop at their next collective, and the first
// exception comes back to the caller.
Rc<const MeshExecutable> MakeMeshPlan(const Program& lowered, Mesh mesh,
                                      const Backend& backend);

// For a backend whose devices are more than the threads that drive them.
class DeviceDriver {
 public:
  virtual ~DeviceDriver() = default;

  // On the thread of the device with that id.
  virtual void RunOn(int64_t id, const std::function<void()>& work) const = 0;
  // A result for each of those devices, or none to have one thread combine the
  // operands for all.
  virtual Arrays Exchange(const Collective& collective, Span<int64_t> ids,
                          ArraySpan operands) const = 0;
};

// Every device has a thread, however small the program.
Rc<const MeshExecutable> MakeMeshPlan(const Program& lowered, Mesh mesh,
                                      const Backend& backend,
                                      const DeviceDriver& driver);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_DEVICES_H_
