#include "reference/parallel/topology.h"

#include <algorithm>
#include <numeric>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/devices/communicator.h"

namespace tracespec {
namespace {

std::vector<int64_t> CountFrom(int64_t first, int64_t count) {
  std::vector<int64_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

}  // namespace

int64_t process_count() { return CurrentCommunicator().process_count(); }
int64_t process_index() { return CurrentCommunicator().process_index(); }

int64_t device_count() { return process_count() * local_device_count(); }
int64_t local_device_count() { return CurrentConfig().num_cpu_devices; }

std::vector<int64_t> devices() { return CountFrom(0, device_count()); }

std::vector<int64_t> local_devices() {
  return CountFrom(process_index() * local_device_count(),
                   local_device_count());
}

int64_t ProcessOf(int64_t device) {
  return std::min(device / local_device_count(), process_count() - 1);
}

Mesh AbstractMesh(const Shape& sizes, const AxisNames& names,
                  std::vector<AxisType> axis_types) {
  if (sizes.size() != names.size()) {
    throw ValueError(Format("a mesh of the shape {} needs {}, but has {}",
                            FormatTuple(sizes),
                            CountOf(sizes.size(), "axis name"), names.size()));
  }
  if (!axis_types.empty() && axis_types.size() != names.size())
    throw ValueError(
        Format("a mesh needs a type for each of its {} axes, but has {}",
               names.size(), axis_types.size()));
  Mesh::Layout layout = {.axis_types = std::move(axis_types)};
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] < 1)
      throw ValueError(
          Format("the mesh axis '{}' has the size {}", names[i], sizes[i]));
    if (std::ranges::count(names, names[i]) > 1)
      throw ValueError(Format("a mesh has two axes called '{}'", names[i]));
    layout.axes.push_back({names[i], sizes[i]});
  }
  return Mesh(std::move(layout));
}

Mesh make_mesh(const Shape& sizes, const AxisNames& names,
               const MeshOptions& options) {
  const Mesh abstract = AbstractMesh(
      sizes, names,
      options.axis_types.empty() ? std::vector(names.size(), options.axis_type)
                                 : options.axis_types);
  if (sizes.empty()) throw Unsupported("a mesh without axes");
  if (!abstract.AxesOfType(AxisType::kManual).empty())
    throw Unsupported("a mesh whose axes are made Manual by hand");
  Mesh::Layout layout = {abstract.axes(), options.devices.value_or(devices()),
                         abstract.axis_types()};
  const int64_t needed = NumElements(sizes);
  if (needed > std::ssize(layout.devices)) {
    Reject(Rule::kMeshTooFewDevices,
           Format("the shape {} needs {} devices, out of {}",
                  FormatTuple(sizes), needed, layout.devices.size()));
  }
  layout.devices.resize(needed);
  RequireDistinctDevices(layout.devices);
  for (const int64_t device : layout.devices) {
    if (ProcessOf(device) != process_index())
      throw Unsupported(
          "a mesh with devices of another process, except in pmap,");
  }
  return Mesh(std::move(layout));
}

void RequireDistinctDevices(std::vector<int64_t> listed) {
  std::ranges::sort(listed);
  const auto repeated = std::ranges::adjacent_find(listed);
  if (repeated != listed.end())
    throw ValueError(Format("device {} is listed twice", *repeated));
}

Mesh set_mesh(Mesh mesh) {
  if (CurrentTrace().IsStaged())
    Reject(Rule::kMeshSetInsideJit,
           "set_mesh is called while a function is traced");
  Config config = CurrentConfig();
  std::swap(config.mesh, mesh);
  SetConfig(config);
  return mesh;
}

Mesh ContextMesh() {
  const Mesh bound = AxisScope::BoundMesh();
  return bound ? bound : CurrentConfig().mesh;
}

Mesh get_abstract_mesh() {
  const Mesh mesh = ContextMesh();
  return mesh ? mesh.Abstract(AxisScope::ManualAxes()) : AbstractMesh({}, {});
}

Mesh ChooseMesh(Mesh given, std::string_view user) {
  const Mesh set = CurrentConfig().mesh;
  if (!given && !set)
    Reject(Rule::kShardMapNoMesh, Format("{} needs one", user));
  if (given && set &&
      (given.axes() != set.axes() || given.axis_types() != set.axis_types())) {
    const auto describe = [](const Mesh& mesh) {
      const bool is_auto =
          mesh.AxesOfType(AxisType::kAuto) == mesh.axis_names();
      return Format("the {} {}",
                    mesh.is_explicit() ? "explicit"
                    : is_auto          ? "auto"
                                       : "mixed",
                    mesh.ToString());
    };
    Reject(Rule::kShardMapMeshDiffersFromContext,
           Format("{} runs on {}\nbut set_mesh has set {}", user,
                  describe(given), describe(set)));
  }
  return !given || (set && given.is_abstract()) ? set : given;
}

Mesh WithDevices(Mesh mesh, ArraySpan arrays) {
  if (!mesh.is_abstract()) return mesh;
  if (mesh == get_abstract_mesh()) return ContextMesh();
  Shape sizes;
  for (const NamedAxis& axis : mesh.axes()) sizes.push_back(axis.size);
  MeshOptions options = {.axis_types = mesh.axis_types()};
  for (const Array& array : arrays) {
    const Mesh own =
        array.placed() ? array.placed()->mesh() : array.type().mesh();
    if (!own || own.axes().empty()) continue;
    if (own.axes() != mesh.axes())
      Reject(Rule::kShardMapArgumentOnOtherMesh,
             Format("a {} is on {}\nbut the abstract mesh is {}",
                    array.type().ToString(), own.ToString(), mesh.ToString()));
    options.devices = own.devices();
  }
  if (!options.devices && &CurrentTrace() == &EvalTrace())
    Reject(Rule::kShardMapNoDevices,
           Format("no array is on a {}", mesh.ToString()));
  return make_mesh(sizes, mesh.axis_names(), options);
}

}  // namespace tracespec
