#include "reference/base/axis_scope.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

std::vector<BoundAxis> AxisScope::BoundAxes() {
  std::vector<BoundAxis> axes;
  for (const AxisScope* scope = Context().axes; scope;
       scope = scope->link_.previous()) {
    const auto& [own, mesh, is_checked] = scope->bound_;
    if (!own.name.empty()) axes.push_back(scope->bound_);
    for (const AxisName& name : scope->manual_)
      axes.push_back({{name, mesh.SizeOf({name}) * mesh.process_count()},
                      mesh,
                      is_checked});
  }
  return axes;
}

BoundAxis AxisScope::Find(const AxisName& name) {
  const std::vector<BoundAxis> axes = BoundAxes();
  for (const BoundAxis& bound : axes) {
    if (bound.axis.name == name) return bound;
  }
  const auto quote = [](const BoundAxis& bound) {
    return Format("'{}'", bound.axis.name);
  };
  Reject(Rule::kCollectiveUnboundAxis,
         Format("the axis '{}' is not bound here; {}", name,
                axes.empty() ? "no enclosing map names its axis"
                             : "the enclosing maps bind " + Join(axes, quote)));
}

AxisNames AxisScope::ManualAxes() {
  AxisNames names;
  for (const AxisScope* scope = Context().axes; scope;
       scope = scope->link_.previous())
    names.insert(names.end(), scope->manual_.begin(), scope->manual_.end());
  return names;
}

Mesh AxisScope::BoundMesh() {
  for (const AxisScope* scope = Context().axes; scope;
       scope = scope->link_.previous()) {
    if (scope->bound_.mesh) return scope->bound_.mesh;
  }
  return {};
}

}  // namespace tracespec
