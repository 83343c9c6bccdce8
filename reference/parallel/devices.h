// CPU devices: threads that run the same work, and can exchange arrays.

#ifndef REFERENCE_PARALLEL_DEVICES_H_
#define REFERENCE_PARALLEL_DEVICES_H_

#include <cstdint>
#include <functional>

#include "reference/core/array.h"
#include "reference/core/sharding.h"

namespace tracespec {

// How the devices of one launch reach each other.
class Communicator {
 public:
  virtual ~Communicator() = default;
  // Every device calls it, and gets every device's value, in order.
  virtual Arrays AllGather(int64_t device, const Array& value) = 0;
};

// The device that this thread is playing.
struct Device {
  // Its position along a mesh axis.
  int64_t Coordinate(const AxisName& axis) const;
  // The values of the devices that differ from this one only along `axes`.
  Arrays GatherAlong(const std::vector<NamedAxis>& axes,
                     const Array& value) const;

  const Mesh& mesh;
  int64_t index;
  Communicator& communicator;
};

// Throws outside RunOnDevices.
const Device& CurrentDevice(const AxisName& axis);

int64_t NumDevices(const Mesh& mesh);
// How far apart the indices of neighbours along `axis` are.
int64_t DeviceStride(const Mesh& mesh, const AxisName& axis);
int64_t AxisSize(const Mesh& mesh, const AxisName& axis);

// Has every launch go through `wrapper`. A host language can use it to release
// its lock, so that callbacks from the devices can take it.
void SetLaunchWrapper(void (*wrapper)(const std::function<void()>& launch));

// Runs `work` once for each device, side by side, on threads that live across
// calls. If any throws, the others stop at their next exchange, and the first
// exception comes back here.
void RunOnDevices(const Mesh& mesh,
                  const std::function<void(const Device&)>& work);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_DEVICES_H_
