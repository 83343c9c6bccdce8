#include "reference/base/mesh.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "reference/base/format.h"

namespace tracespec {

AxisNames Besides(AxisNames axes, const AxisNames& others) {
  std::erase_if(axes, [&](const AxisName& axis) {
    return std::ranges::count(others, axis) > 0;
  });
  return axes;
}

Mesh::Mesh(Layout layout) {
  layout.axis_types.resize(layout.axes.size(), AxisType::kAuto);
  static std::mutex mutex;
  static auto* const layouts = new std::set<Layout>;
  const std::scoped_lock lock(mutex);
  layout_ = &*layouts->insert(std::move(layout)).first;
}

AxisNames Mesh::axis_names() const {
  AxisNames names;
  for (const NamedAxis& axis : axes()) names.push_back(axis.name);
  return names;
}

bool Mesh::is_explicit() const {
  return !axes().empty() &&
         std::ranges::count(axis_types(), AxisType::kExplicit) ==
             std::ssize(axes());
}

AxisNames Mesh::AxesOfType(AxisType type) const {
  AxisNames names;
  for (size_t i = 0; i < axes().size(); ++i) {
    if (axis_types()[i] == type) names.push_back(axes()[i].name);
  }
  return names;
}

Mesh Mesh::Abstract(const AxisNames& manual) const {
  Layout layout = {.axes = axes(), .axis_types = axis_types()};
  for (size_t i = 0; i < axes().size(); ++i) {
    if (std::ranges::count(manual, axes()[i].name) > 0)
      layout.axis_types[i] = AxisType::kManual;
  }
  return Mesh(std::move(layout));
}

bool Mesh::Has(const AxisName& axis) const {
  return std::ranges::count(axes(), axis, &NamedAxis::name) > 0;
}

int64_t Mesh::SizeOf(const AxisNames& names) const {
  int64_t product = 1;
  for (const NamedAxis& axis : axes()) {
    if (std::ranges::count(names, axis.name) > 0) product *= axis.size;
  }
  return product;
}

AxisNames Mesh::AxesAmong(const AxisNames& names) const {
  return AxesBesides(AxesBesides(names));
}

AxisNames Mesh::AxesBesides(const AxisNames& names) const {
  return Besides(axis_names(), names);
}

int64_t Mesh::Position(int64_t index, const AxisNames& names) const {
  int64_t position = 0;
  for (const AxisName& name : names) {
    int64_t stride = size();
    for (const NamedAxis& axis : axes()) {
      stride /= axis.size;
      if (axis.name == name)
        position = position * axis.size + index / stride % axis.size;
    }
  }
  return position;
}

std::string Mesh::ToString() const {
  return Format("Mesh({})", Join(axes(), [](const NamedAxis& axis) {
                  return Format("'{}': {}", axis.name, axis.size);
                }));
}

}  // namespace tracespec
