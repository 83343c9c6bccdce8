// jax.pmap, devices and collectives.

#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/parallel/collectives.h"
#include "reference/parallel/exchanges.h"
#include "reference/parallel/pmap.h"

namespace tracespec::bindings {
namespace {

class DeviceObject final : public py::Object {
 public:
  explicit DeviceObject(int64_t id) : id(id) {}

  const py::Class& type() const override {
    static const py::Class& type =
        py::Class::Native("Device")
            .Property("id", [](const Value& self) { return Of(self); })
            .Set("platform", py::MakeString("cpu"))
            .Set("process_index", 0)
            .Unbuilt("client device_kind");
    return type;
  }

  static int64_t Of(const Value& value) {
    if (const auto* device = value.As<DeviceObject>()) return device->id;
    throw TypeError(
        Format("a device is needed, but this is a {}", py::TypeNameOf(value)));
  }

  bool Equals(const Value& other) const override {
    return other.As<DeviceObject>() && Of(other) == id;
  }
  std::optional<int64_t> Hash() const override { return id; }
  std::string Repr() const override { return Format("CpuDevice(id={})", id); }
  std::string Str() const override { return Format("cpu:{}", id); }

  const int64_t id;
};

Value MakePmap(const py::Bound& args) {
  PmapOptions options = {
      .axis_name = ToAxisName(args["axis_name"]),
      .in_axes = ToTree(args["in_axes"]),
      .out_axes = ToTree(args["out_axes"]),
      .static_broadcasted_argnums = ToIntegers(
          args["static_broadcasted_argnums"], "static_broadcasted_argnums"),
      .axis_size = ToOptionalInteger(args["axis_size"], "axis_size")};
  if (IsGiven(args["devices"])) {
    options.devices.emplace();
    for (const Value& device : py::ItemsOf(args["devices"]))
      options.devices->push_back(DeviceObject::Of(device));
  }
  return FromFunction(Pmap(ToFunction(args[0]), options), args[0]);
}

lax::CollectiveAxes ToCollectiveAxes(const Value& names,
                                     const Value& groups = {}) {
  lax::CollectiveAxes axes = AxisNames();
  for (const Value& group :
       IsGiven(groups) ? py::ItemsOf(groups) : std::vector<Value>())
    axes.groups.push_back(ToAxes(group));
  for (const Value& name :
       py::SequenceItems(names) ? py::ItemsOf(names) : std::vector{names})
    axes.names.push_back(ToAxisName(name));
  return axes;
}

void AddDevices(py::Module& jax) {
  // Donating is a permission to reuse memory, and none is reused.
  jax.Def(
      "pmap(fun, axis_name=None, *, in_axes=0, out_axes=0, "
      "static_broadcasted_argnums=(), devices=None, axis_size=None, "
      "donate_argnums=())",
      MakePmap);
  for (const char* name : {"devices", "local_devices"}) {
    jax.Def(Format("{}(backend=None)", name), [](const py::Bound& args) {
      if (IsGiven(args[0]) && py::ToText(args[0]) != "cpu")
        throw Unsupported(Format("the backend {}", py::ReprOf(args[0])));
      std::vector<Value> devices;
      devices.reserve(device_count());
      for (int64_t id = 0; id < device_count(); ++id)
        devices.emplace_back(MakeRc<DeviceObject>(id));
      return py::MakeList(std::move(devices));
    });
  }
  for (const char* name : {"device_count", "local_device_count"})
    jax.Def(Format("{}()", name),
            [](const py::Bound&) { return device_count(); });
  // The CPU's devices share its memory.
  jax.Def("device_put(x, device=None)", [](const py::Bound& args) {
    if (IsGiven(args[1])) DeviceObject::Of(args[1]);
    return FromTree(MapLeaves(ToTree(args[0]),
                              [](const Tree& leaf) { return asarray(leaf); }));
  });
  // All devices belong to this process.
  jax.Def("process_count()", [](const py::Bound&) { return 1; });
  jax.Def("process_index()", [](const py::Bound&) { return 0; });
}

void AddExchanges(py::Module& module) {
  const auto add = [&](std::string_view declaration,
                       Array (*exchange)(const Array&, const py::Bound&)) {
    module.Def(declaration, [=](const py::Bound& args) {
      return FromTree(MapLeaves(ToTree(args[0]), [&](const Tree& leaf) {
        return exchange(leaf.array(), args);
      }));
    });
  };
  add("all_gather(x, axis_name, *, axis_index_groups=None, axis=0, "
      "tiled=False)",
      [](auto& x, auto& args) {
        return lax::all_gather(x, ToCollectiveAxes(args[1], args[2]),
                               ToInteger(args[3], "an axis"),
                               py::IsTrue(args[4]));
      });
  add("psum_scatter(x, axis_name, *, scatter_dimension=0, "
      "axis_index_groups=None, tiled=False)",
      [](auto& x, auto& args) {
        return lax::psum_scatter(x, ToCollectiveAxes(args[1], args[3]),
                                 ToInteger(args[2], "an axis"),
                                 py::IsTrue(args[4]));
      });
  add("all_to_all(x, axis_name, split_axis, concat_axis, *, "
      "axis_index_groups=None, tiled=False)",
      [](auto& x, auto& args) {
        return lax::all_to_all(x, ToCollectiveAxes(args[1], args[4]),
                               ToInteger(args[2], "an axis"),
                               ToInteger(args[3], "an axis"),
                               py::IsTrue(args[5]));
      });
  add("ppermute(x, axis_name, perm)", [](auto& x, auto& args) {
    lax::Permutation permutation;
    for (const Value& pair : py::ItemsOf(args[2]))
      permutation.emplace_back(py::ToIndex(py::GetItem(pair, 0)),
                               py::ToIndex(py::GetItem(pair, 1)));
    return lax::ppermute(x, ToCollectiveAxes(args[1]), permutation);
  });
}

void AddCollectives(py::Module& module) {
  using Collective =
      std::pair<const char*, Tree (*)(const Tree&, const lax::CollectiveAxes&)>;
  for (const auto& [name, f] :
       std::initializer_list<Collective>{{"psum", lax::psum},
                                         {"pmean", lax::pmean},
                                         {"pmax", lax::pmax},
                                         {"pmin", lax::pmin}}) {
    module.Def(Format("{}(x, axis_name, *, axis_index_groups=None)", name),
               [=](const py::Bound& args) {
                 return FromTree(
                     f(ToTree(args[0]), ToCollectiveAxes(args[1], args[2])));
               });
  }
  DefArray(module, "axis_index(axis_name)", [](const py::Bound& args) {
    return lax::axis_index(ToCollectiveAxes(args[0]));
  });
  module.Def("axis_size(axis_name)", [](const py::Bound& args) {
    return lax::axis_size(ToCollectiveAxes(args[0]));
  });
}

}  // namespace

void InstallParallel(py::ModuleRegistry& modules) {
  modules.Add("jax", AddDevices);
  modules.Add("jax.lax", AddCollectives);
  modules.Add("jax.lax", AddExchanges);
}

}  // namespace tracespec::bindings
