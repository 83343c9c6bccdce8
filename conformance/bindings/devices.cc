#include "conformance/bindings/devices.h"

#include "conformance/bindings/modules.h"
#include "conformance/bindings/options.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/parallel/topology.h"

namespace tracespec::bindings {
namespace {

class DeviceObject final : public py::Object {
 public:
  explicit DeviceObject(int64_t id) : id(id) {}

  const py::Class& type() const override {
    static const py::Class& type =
        py::Class::Native("Device")
            .Property("id", [](const Value& self) { return ToDevice(self); })
            .Set("platform", py::MakeString("cpu"))
            .Property(
                "process_index",
                [](const Value& self) { return ProcessOf(ToDevice(self)); })
            .Unbuilt("client device_kind");
    return type;
  }

  bool Equals(const Value& other) const override {
    return other.As<DeviceObject>() && ToDevice(other) == id;
  }
  std::optional<int64_t> Hash() const override { return id; }
  std::string Repr() const override { return Format("CpuDevice(id={})", id); }
  std::string Str() const override { return Format("cpu:{}", id); }

  const int64_t id;
};

void DefDevices(py::Module& jax, const char* name,
                std::vector<int64_t> (*list)()) {
  jax.Def(Format("{}(backend=None)", name), [=](const py::Bound& args) {
    if (IsGiven(args[0]) && py::ToText(args[0]) != "cpu")
      throw Unsupported(Format("the backend {}", py::ReprOf(args[0])));
    std::vector<Value> found;
    for (const int64_t id : list()) found.push_back(FromDevice(id));
    return py::MakeList(std::move(found));
  });
}

void DefCount(py::Module& jax, const char* name, int64_t (*count)()) {
  jax.Def(Format("{}()", name), [=](const py::Bound&) { return count(); });
}

}  // namespace

Value FromDevice(int64_t id) { return MakeRc<DeviceObject>(id); }

bool IsDevice(const Value& value) { return value.As<DeviceObject>(); }

int64_t ToDevice(const Value& value) {
  if (const auto* device = value.As<DeviceObject>()) return device->id;
  throw TypeError(
      Format("a device is needed, but this is a {}", py::TypeNameOf(value)));
}

std::optional<std::vector<int64_t>> ToOptionalDevices(const Value& value) {
  if (!IsGiven(value)) return std::nullopt;
  std::vector<int64_t> ids;
  for (const Value& device : py::ItemsOf(value))
    ids.push_back(ToDevice(device));
  return ids;
}

void InstallDevices(py::ModuleRegistry& modules) {
  modules.Add("jax", [](py::Module& jax) {
    DefDevices(jax, "devices", devices);
    DefDevices(jax, "local_devices", local_devices);
    DefCount(jax, "device_count", device_count);
    DefCount(jax, "local_device_count", local_device_count);
    DefCount(jax, "process_count", process_count);
    DefCount(jax, "process_index", process_index);
  });
  // The processes that mpirun started have found each other already.
  modules.Add("jax.distributed", [](py::Module& distributed) {
    distributed.Def("initialize()", [](const py::Bound&) { return Value(); });
  });
}

}  // namespace tracespec::bindings
