#include "reference/core/axis_scope.h"

#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec {

std::vector<NamedAxis> AxisScope::BoundAxes() {
  std::vector<NamedAxis> axes;
  for (const AxisScope* scope = innermost_; scope; scope = scope->previous_) {
    if (!scope->axis_.name.empty()) axes.push_back(scope->axis_);
  }
  return axes;
}

int64_t AxisScope::SizeOf(const AxisName& name) {
  const std::vector<NamedAxis> axes = BoundAxes();
  for (const NamedAxis& axis : axes) {
    if (axis.name == name) return axis.size;
  }
  const auto quote = [](const NamedAxis& axis) {
    return Format("'{}'", axis.name);
  };
  Reject(Rule::kCollectiveUnboundAxis,
         Format("the axis '{}' is not bound here; {}", name,
                axes.empty() ? "no enclosing map names its axis"
                             : "the enclosing maps bind " + Join(axes, quote)));
}

bool AxisScope::RunsOverDevices(const AxisName& name) {
  const AxisScope* scope = innermost_;
  while (scope && scope->axis_.name != name) scope = scope->previous_;
  return scope && scope->over_devices_;
}

const NamedAxis* AxisScope::DeviceAxis() {
  for (const AxisScope* scope = innermost_; scope; scope = scope->previous_) {
    if (scope->over_devices_) return &scope->axis_;
  }
  return nullptr;
}

}  // namespace tracespec
