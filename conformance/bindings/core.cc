// The names in `jax` that are not transforms: types, flags and errors.

#include <list>

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/hitypes.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/interpreter.h"
#include "reference/core/backend.h"
#include "reference/core/config.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/core/leak_check.h"

namespace tracespec::bindings {
namespace {

// `with jax.enable_x64(...)`
class X64Context final : public py::Object {
 public:
  explicit X64Context(bool enable) : enable_(enable) {}

  const py::Class& type() const override {
    static const py::Class& type = py::Class::Native("enable_x64");
    return type;
  }

  Value Enter() override {
    outer_.push_back(Exchange(enable_));
    return {};
  }

  bool Exit(const Value&) override {
    Exchange(outer_.back());
    outer_.pop_back();
    return false;
  }

 private:
  static bool Exchange(bool enable) {
    Config config = CurrentConfig();
    const bool previous = std::exchange(config.enable_x64, enable);
    SetConfig(config);
    return previous;
  }

  bool enable_;
  std::vector<bool> outer_;
};

// `with jax.checking_leaks()`
class LeakContext final : public py::Object {
 public:
  const py::Class& type() const override {
    static const py::Class& type = py::Class::Native("checking_leaks");
    return type;
  }

  Value Enter() override {
    scopes_.emplace_back([] { py::Interpreter::Current().CollectCycles(); });
    return {};
  }

  bool Exit(const Value&) override {
    scopes_.pop_back();
    return false;
  }

 private:
  std::list<LeakCheckScope> scopes_;
};

Value UpdateConfig(const py::Bound& args) {
  const std::string& name = py::ToText(args[0]);
  Config config = CurrentConfig();
  if (name == "jax_enable_x64") {
    config.enable_x64 = py::IsTrue(args[1]);
  } else if (name == "jax_custom_jvp3") {
    config.custom_jvp3 = py::IsTrue(args[1]);
  } else if (name == "jax_num_cpu_devices") {
    config.num_cpu_devices = CheckedDeviceCount(py::ToIndex(args[1]));
  } else {
    throw Unsupported(Format("the flag '{}'", name));
  }
  SetConfig(config);
  return {};
}

Value AvalOf(const Value& value) {
  if (const auto* type = value.As<TypeObject>()) return FromType(type->value);
  if (const auto* zero = value.As<ZeroObject>()) return FromType(zero->value);
  return FromType(ToTree(value).array().type());
}

const py::Class& TracerClass() {
  static const py::Class& type =
      py::Class::Native("jax.core.Tracer")
          .InstanceCheck([](const Value& value) {
            return value.As<HiTracerObject>() ||
                   (value.As<ArrayObject>() &&
                    value.As<ArrayObject>()->array().tracer());
          });
  return type;
}

}  // namespace

void InstallCore(py::ModuleRegistry& modules) {
  modules.Add("jax", [](py::Module& jax) {
    jax.Set("Array", JaxArrayClass())
        .Set("ShapeDtypeStruct", ShapeDtypeStructClass());
    jax.Def("typeof(x)", [](const py::Bound& args) { return AvalOf(args[0]); });
    // Everything is computed by the time a call returns.
    jax.Def("block_until_ready(x)", [](const py::Bound& args) {
      CurrentBackend().Wait();
      return args[0];
    });
    jax.Def("checking_leaks()",
            [](const py::Bound&) { return MakeRc<LeakContext>(); });
    jax.Def("enable_x64(new_val=True)", [](const py::Bound& args) {
      return MakeRc<X64Context>(py::IsTrue(args[0]));
    });
  });
  modules.Add("jax.config", [](py::Module& config) {
    config.Def("update(name, val)", UpdateConfig);
  });
  modules.Add("jax.core", [](py::Module& core) {
    core.Set("Tracer", TracerClass()).Set("ShapedArray", ShapedArrayClass());
  });
  modules.Add("jax.errors", [](py::Module& errors) {
    for (const char* name :
         {"ConcretizationTypeError", "JaxRuntimeError",
          "NonConcreteBooleanIndexError", "TracerArrayConversionError",
          "TracerBoolConversionError", "TracerIntegerConversionError",
          "UnexpectedTracerError"}) {
      errors.Set(name, py::ExceptionClass(name));
    }
  });
}

}  // namespace tracespec::bindings
