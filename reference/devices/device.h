// What a program that runs on each device of a mesh may ask of its device.

#ifndef REFERENCE_DEVICES_DEVICE_H_
#define REFERENCE_DEVICES_DEVICE_H_

#include <cstdint>
#include <functional>
#include <utility>

#include "reference/base/context.h"
#include "reference/core/primitive.h"

namespace tracespec {

// A primitive of one operand that the devices along some axes compute together.
// All of them get the same result.
class Collective : public Primitive {
 public:
  const AxisNames& axes() const { return axes_; }
  // The result, from the operands of those devices in the mesh's order.
  Array Result(ArraySpan operands) const;

  std::string ParamsToString() const final;
  Arrays Evaluate(ArraySpan operands) const final;

 protected:
  explicit Collective(AxisNames axes) : axes_(std::move(axes)) {}
  virtual Array Combine(ArraySpan operands) const = 0;

 private:
  AxisNames axes_;
};

// The device that this thread plays, for as long as the object lives.
class Device {
 public:
  Device(Mesh mesh, int64_t index) : mesh_(mesh), index_(index) {}
  virtual ~Device() = default;

  // Throws unless there is one, on a mesh that has `axis`.
  static const Device& Current(const AxisName& axis);

  const Mesh& mesh() const { return mesh_; }
  // Among this process's devices of the mesh.
  int64_t index() const { return index_; }
  // Among those of all processes.
  int64_t Coordinate(const AxisName& axis) const;

  // Waits for the other devices along the collective's axes.
  virtual Array Join(const Collective& collective,
                     const Array& operand) const = 0;

 private:
  Mesh mesh_;
  int64_t index_;
  ContextScope<&TracingContext::device> scope_{this};
};

// A launch runs a compiled plan, or waits for other threads. Each goes through
// `wrapper`, with which a host language can release its lock meanwhile.
using LaunchWrapper = void (*)(const std::function<void()>& launch);
void SetLaunchWrapper(LaunchWrapper wrapper);
void CallThroughLaunchWrapper(const std::function<void()>& launch);

template <typename Run>
Arrays Launched(const Run& run) {
  Arrays results;
  CallThroughLaunchWrapper([&] { results = run(); });
  return results;
}

}  // namespace tracespec

#endif  // REFERENCE_DEVICES_DEVICE_H_
