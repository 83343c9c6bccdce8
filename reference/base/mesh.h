// A grid of devices whose axes have names.

#ifndef REFERENCE_BASE_MESH_H_
#define REFERENCE_BASE_MESH_H_

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace tracespec {

// The name of a mesh axis or of a mapped axis.
using AxisName = std::string;
using AxisNames = std::vector<AxisName>;

struct NamedAxis {
  AxisName name;
  int64_t size;
  // For the axis of a vmap, the mesh axes that its batch is split over.
  AxisNames spmd_axes = {};

  auto operator<=>(const NamedAxis&) const = default;
};

// Those of `axes` that are not among `others`.
AxisNames Besides(AxisNames axes, const AxisNames& others);

// Who decides how arrays are split along a mesh axis: the compiler, their
// types, or a shard_map that has taken the axis over.
enum class AxisType : uint8_t { kAuto, kExplicit, kManual };

// Equal meshes share one description, which lasts for the process. So a Mesh is
// one pointer, and comparing two is cheap. A default-made one is no mesh.
class Mesh {
 public:
  struct Layout {
    auto operator<=>(const Layout&) const = default;

    std::vector<NamedAxis> axes;
    std::vector<int64_t> devices;  // Their ids, row by row. None if abstract.
    std::vector<AxisType> axis_types;  // Those that are left out are kAuto.
    // A pmap may run in several processes. The above is then this process's
    // part, and the parts lie one after another along the only axis.
    int64_t process_index = 0;
    int64_t process_count = 1;
  };

  Mesh() = default;
  explicit Mesh(Layout layout);

  explicit operator bool() const { return layout_ != nullptr; }
  bool operator==(const Mesh&) const = default;

  const std::vector<NamedAxis>& axes() const { return layout_->axes; }
  const std::vector<int64_t>& devices() const { return layout_->devices; }
  int64_t size() const { return std::ssize(devices()); }
  const std::vector<AxisType>& axis_types() const {
    return layout_->axis_types;
  }
  // Whether all of its axes are.
  bool is_explicit() const;
  bool is_abstract() const { return devices().empty(); }
  int64_t process_index() const { return layout_->process_index; }
  int64_t process_count() const { return layout_->process_count; }

  AxisNames axis_names() const;
  AxisNames AxesOfType(AxisType type) const;
  // The same axes without devices, and with those in `manual` taken over.
  Mesh Abstract(const AxisNames& manual = {}) const;
  bool Has(const AxisName& axis) const;
  // The product of their sizes.
  int64_t SizeOf(const AxisNames& names) const;
  // The mesh's axes that are among `names`, or are not, in the mesh's order.
  AxisNames AxesAmong(const AxisNames& names) const;
  AxisNames AxesBesides(const AxisNames& names) const;
  // Where the device at `index` lies along `names`, counted row by row.
  int64_t Position(int64_t index, const AxisNames& names) const;

  // "Mesh('i': 2, 'j': 4)"
  std::string ToString() const;

 private:
  const Layout* layout_ = nullptr;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_MESH_H_
