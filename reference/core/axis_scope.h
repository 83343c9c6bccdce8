// The named axes that enclosing maps have bound on this thread.

#ifndef REFERENCE_CORE_AXIS_SCOPE_H_
#define REFERENCE_CORE_AXIS_SCOPE_H_

#include <cstdint>
#include <vector>

#include "reference/core/sharding.h"

namespace tracespec {

// Binds an axis for as long as it lives.
class AxisScope {
 public:
  explicit AxisScope(const NamedAxis& axis, bool over_devices = false)
      : axis_(axis),
        over_devices_(over_devices),
        previous_(std::exchange(innermost_, this)) {}
  AxisScope(const AxisScope&) = delete;
  AxisScope& operator=(const AxisScope&) = delete;
  ~AxisScope() { innermost_ = previous_; }

  // The axes that have a name, innermost first.
  static std::vector<NamedAxis> BoundAxes();
  // Throws if no enclosing map binds `name`.
  static int64_t SizeOf(const AxisName& name);
  // Whether the innermost map that binds `name` is over devices.
  static bool RunsOverDevices(const AxisName& name);
  // The innermost axis that runs over devices, or null.
  static const NamedAxis* DeviceAxis();

 private:
  static inline constinit thread_local const AxisScope* innermost_ = nullptr;

  NamedAxis axis_;
  bool over_devices_;
  const AxisScope* previous_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_AXIS_SCOPE_H_
