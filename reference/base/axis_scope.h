// The named axes that enclosing maps have bound on this thread.

#ifndef REFERENCE_BASE_AXIS_SCOPE_H_
#define REFERENCE_BASE_AXIS_SCOPE_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "reference/base/context.h"

namespace tracespec {

// Binds an axis, or some of a mesh's, for as long as it lives.
class AxisScope {
 public:
  explicit AxisScope(const NamedAxis& axis) : bound_{axis} {}
  AxisScope(Mesh mesh, AxisNames axes, bool is_checked)
      : bound_{{}, mesh, is_checked}, manual_(std::move(axes)) {}

  static bool is_active() { return Context().axes != nullptr; }
  // The axes that have a name, innermost first.
  static std::vector<BoundAxis> BoundAxes();
  // The innermost of that name. Throws if no enclosing map binds it.
  static BoundAxis Find(const AxisName& name);
  // That of the enclosing pmap or shard_map, if there is one.
  static Mesh BoundMesh();
  // Those of its axes that the enclosing maps have taken over.
  static AxisNames ManualAxes();

 private:
  BoundAxis bound_;
  AxisNames manual_;
  ContextScope<&TracingContext::axes> link_{this};
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_AXIS_SCOPE_H_
