#include "reference/devices/device.h"

#include <atomic>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

constinit std::atomic<LaunchWrapper> launch_wrapper = nullptr;

}  // namespace

Array Collective::Result(ArraySpan operands) const {
  return Retyped(Combine(operands),
                 InferTypes(ArraySpan(operands.first(1)))[0]);
}

std::string Collective::ParamsToString() const {
  return Join(axes_, std::identity());
}

Arrays Collective::Evaluate(ArraySpan operands) const {
  if (axes_.empty()) return Arrays(operands);
  return {Device::Current(axes_[0]).Join(*this, operands[0])};
}

const Device& Device::Current(const AxisName& axis) {
  const Device* current = Context().device;
  if (current && current->mesh_.Has(axis)) return *current;
  Reject(Rule::kCollectiveUnboundAxis,
         Format("a collective over '{}' is evaluated outside the map that "
                "bound that axis",
                axis));
}

int64_t Device::Coordinate(const AxisName& axis) const {
  return mesh_.process_index() * mesh_.size() + mesh_.Position(index_, {axis});
}

void SetLaunchWrapper(LaunchWrapper wrapper) { launch_wrapper = wrapper; }

void CallThroughLaunchWrapper(const std::function<void()>& launch) {
  const LaunchWrapper wrapper = launch_wrapper;
  wrapper ? wrapper(launch) : launch();
}

}  // namespace tracespec
