// The devices and processes that there are, and meshes of them.

#ifndef REFERENCE_PARALLEL_TOPOLOGY_H_
#define REFERENCE_PARALLEL_TOPOLOGY_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "reference/base/context.h"
#include "reference/core/array.h"
#include "reference/dtypes/shape.h"

namespace tracespec {

// There are several only under MPI.
int64_t process_count();
int64_t process_index();

// Devices are numbered process by process, and each process has
// Config::num_cpu_devices of them.
int64_t device_count();
int64_t local_device_count();
std::vector<int64_t> devices();
std::vector<int64_t> local_devices();
int64_t ProcessOf(int64_t device);

struct MeshOptions {
  AxisType axis_type = AxisType::kExplicit;
  // The mesh takes as many of the first as it needs. By default, all.
  std::optional<std::vector<int64_t>> devices;
  // One for each axis, in the place of `axis_type`.
  std::vector<AxisType> axis_types = {};
};

Mesh make_mesh(const Shape& sizes, const AxisNames& names,
               const MeshOptions& options = {});
// One with names and sizes, but no devices.
Mesh AbstractMesh(const Shape& sizes, const AxisNames& names,
                  std::vector<AxisType> axis_types = {});
// Throws if one is listed twice.
void RequireDistinctDevices(std::vector<int64_t> listed);

// Sets the mesh that specs refer to on this thread, and returns the one before.
Mesh set_mesh(Mesh mesh);
// The same until it goes out of scope.
class MeshScope {
 public:
  explicit MeshScope(Mesh mesh) { set_mesh(mesh); }

 private:
  ConfigScope restore_{CurrentConfig()};
};

// That of the enclosing map, or else of set_mesh. There may be none.
Mesh ContextMesh();
// The same as an abstract one, whose kManual axes are those that enclosing maps
// have taken over. With no mesh, it has no axes.
Mesh get_abstract_mesh();

// `given`, or else the one that is set, which also stands in for an abstract
// one. `user` is for messages.
Mesh ChooseMesh(Mesh given, std::string_view user);
// An abstract mesh, on the devices of the context or of one of the arrays. A
// traced array does not show its devices, and is taken to be on the first ones.
Mesh WithDevices(Mesh mesh, ArraySpan arrays);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_TOPOLOGY_H_
