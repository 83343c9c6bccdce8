#include "reference/core/named_sharding.h"

#include <utility>

#include "reference/base/format.h"
#include "reference/core/placement.h"

namespace tracespec {

std::string NamedSharding::ToString() const {
  if (!mesh) return tracespec::ToString(spec);
  if (mesh.axes().empty()) return DescribeDevices(mesh);
  return Format("{} on {}", tracespec::ToString(spec), mesh.ToString());
}

NamedSharding SingleDeviceSharding(int64_t device) {
  return {Mesh({.devices = {device}}), {}};
}

PartitionSpec Restricted(PartitionSpec spec, const AxisNames& kept) {
  for (AxisNames& entry : spec) entry = Besides(entry, Besides(entry, kept));
  return spec;
}

PartitionSpec ExplicitPart(const Mesh& mesh, PartitionSpec spec) {
  if (!mesh) return {};
  return Trimmed(
      Restricted(std::move(spec), mesh.AxesOfType(AxisType::kExplicit)));
}

}  // namespace tracespec
