// The named axes that enclosing maps have bound on this thread.

#ifndef REFERENCE_BASE_AXIS_SCOPE_H_
#define REFERENCE_BASE_AXIS_SCOPE_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "reference/base/mesh.h"

namespace tracespec {

struct BoundAxis {
  bool operator==(const BoundAxis&) const = default;

  NamedAxis axis;
  Mesh mesh;  // Empty for the axis of a vmap.
  // Whether types say which values vary along it: shard_map's check_vma.
  bool is_checked = false;
};

// Binds an axis, or those of a mesh, for as long as it lives.
class AxisScope {
 public:
  explicit AxisScope(const NamedAxis& axis) : bound_{axis} {}
  AxisScope(Mesh mesh, bool is_checked) : bound_{{}, mesh, is_checked} {}
  AxisScope(const AxisScope&) = delete;
  AxisScope& operator=(const AxisScope&) = delete;
  ~AxisScope() { innermost_ = previous_; }

  static bool is_active() { return innermost_ != nullptr; }
  // The axes that have a name, innermost first.
  static std::vector<BoundAxis> BoundAxes();
  // The innermost of that name. Throws if no enclosing map binds it.
  static BoundAxis Find(const AxisName& name);
  // That of the enclosing pmap or shard_map, if there is one.
  static Mesh BoundMesh();

 private:
  static inline constinit thread_local const AxisScope* innermost_ = nullptr;

  BoundAxis bound_;
  const AxisScope* previous_ = std::exchange(innermost_, this);
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_AXIS_SCOPE_H_
