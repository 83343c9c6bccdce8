// Dtype objects, and the functions that ask about them.

#include <array>

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/conversion.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"

namespace tracespec::bindings {
namespace {

enum class Flavour : uint8_t { kDType, kJaxScalar, kHostScalar };

class DTypeObject final : public py::Object {
 public:
  DTypeObject(DType value, Flavour flavour) : value(value), flavour_(flavour) {}

  static const py::Class& Class() {
    static const py::Class& type =
        py::Class::Native("numpy.dtype")
            .Construct("dtype(dtype)",
                       [](const py::Bound& args) {
                         return MakeDType(ToDType(args[0]));
                       })
            .Property(
                "name",
                [](const Value& self) {
                  return py::MakeString(std::string(NameOf(ToDType(self))));
                })
            .Property("itemsize",
                      [](const Value& self) { return SizeOf(ToDType(self)); })
            .Property(
                "dtype",
                [](const Value& self) { return MakeDType(ToDType(self)); })
            .Property("type",
                      [](const Value& self) {
                        return MakeScalarType(ToDType(self), /*on_host=*/true);
                      })
            .Unbuilt("char kind");
    return type;
  }

  const py::Class& type() const override { return Class(); }
  bool IsCallable() const override { return flavour_ != Flavour::kDType; }

  Value Invoke(const py::Arguments& arguments) override {
    if (!IsCallable()) return py::Object::Invoke(arguments);
    static const py::Declaration kDeclaration("dtype(x, /)");
    return kDeclaration.Apply(arguments, [&](const py::Bound& args) {
      return flavour_ == Flavour::kHostScalar
                 ? ToHostArray(args[0], value)
                 : FromArray(asarray(ToTree(args[0]), value));
    });
  }

  Value FindAttribute(py::Name name) const override {
    return IsCallable() && name == "__name__"
               ? py::MakeString(std::string(NameOf(value)))
               : py::Object::FindAttribute(name);
  }

  bool Equals(const Value& other) const override {
    return FindDType(other) == value;
  }
  std::optional<int64_t> Hash() const override {
    return static_cast<int64_t>(value);
  }

  std::string Repr() const override {
    if (IsCallable())
      return Format("<class '{}numpy.{}'>",
                    flavour_ == Flavour::kJaxScalar ? "jax." : "",
                    NameOf(value));
    return value == DType::kFloat0 || value == DType::kBfloat16
               ? Format("dtype({})", Str())
               : Format("dtype('{}')", Str());
  }

  std::string Str() const override {
    if (IsCallable()) return Repr();
    return value == DType::kFloat0 ? "[('float0', 'V')]"
                                   : std::string(NameOf(value));
  }

  const DType value;

 private:
  Flavour flavour_;
};

// There is one object for each, so that `is` works.
Value Interned(DType dtype, Flavour flavour) {
  static const auto kObjects = [] {
    std::array<const DTypeObject*, 3 * kNumDTypes> objects{};
    for (size_t i = 0; i < objects.size(); ++i)
      objects[i] = &MakeImmortal<DTypeObject>(static_cast<DType>(i / 3),
                                              static_cast<Flavour>(i % 3));
    return objects;
  }();
  return *kObjects[3 * static_cast<int>(dtype) + static_cast<int>(flavour)];
}

// jnp.floating and its like.
class DTypeCategory final : public py::Object {
 public:
  explicit DTypeCategory(bool (*contains)(DType)) : contains(contains) {}

  const py::Class& type() const override {
    static const py::Class& type = py::Class::Native("numpy.generic");
    return type;
  }

  bool (*const contains)(DType);
};

ElementType ElementTypeOf(const Value& value) {
  if (const std::optional<DType> dtype = FindDType(value))
    return {Canonical(*dtype), value.As<py::Class>() != nullptr};
  const Array array = ToArray(value, "result_type");
  return {array.dtype(), array.weak_type()};
}

Value Finfo(DType dtype) {
  static const py::Class& type = py::Class::Native("finfo").Unbuilt(
      "dtype epsneg maxexp minexp nexp nmant precision resolution "
      "smallest_subnormal");
  const FloatInfo info = finfo(dtype);
  const Rc<py::Instance> result = MakeRc<py::Instance>(type);
  result->attributes().Set("bits", 8 * SizeOf(RealPartOf(dtype)));
  for (const auto& [name, number] : {std::make_pair("eps", info.eps),
                                     {"max", info.max},
                                     {"min", -info.max},
                                     {"tiny", info.tiny},
                                     {"smallest_normal", info.tiny}}) {
    result->attributes().Set(name, ToHostArray(number, RealPartOf(dtype)));
  }
  return result;
}

void AddDTypes(py::Module& module, bool on_host) {
  for (int i = 0; i < static_cast<int>(DType::kFloat0); ++i) {
    const auto dtype = static_cast<DType>(i);
    if (!on_host || dtype != DType::kBfloat16)
      module.Set(NameOf(dtype), MakeScalarType(dtype, on_host));
  }
  module.Set("bool_", MakeScalarType(DType::kBool, on_host))
      .Set("dtype", DTypeObject::Class());
  const auto category = [&](const char* name, bool (*contains)(DType)) {
    module.Set(name, MakeRc<DTypeCategory>(contains));
  };
  category("floating", IsFloating);
  category("complexfloating", IsComplex);
  category("inexact", IsInexact);
  category("integer", IsInteger);
  category("signedinteger", IsSigned);
  category("unsignedinteger", IsUnsigned);
  category("number",
           [](DType dtype) { return IsInteger(dtype) || IsInexact(dtype); });
}

}  // namespace

Value MakeDType(DType dtype) { return Interned(dtype, Flavour::kDType); }

Value MakeScalarType(DType dtype, bool on_host) {
  return Interned(dtype, on_host ? Flavour::kHostScalar : Flavour::kJaxScalar);
}

std::optional<DType> FindDType(const Value& value) {
  if (const auto* dtype = value.As<DTypeObject>()) return dtype->value;
  if (const auto* name = value.As<py::String>()) {
    for (int i = 0; i < kNumDTypes; ++i) {
      if (NameOf(static_cast<DType>(i)) == name->text())
        return static_cast<DType>(i);
    }
  }
  if (value.object() == &py::BoolClass()) return DType::kBool;
  if (value.object() == &py::IntClass()) return DType::kInt64;
  if (value.object() == &py::FloatClass()) return DType::kFloat64;
  if (value.object() == &py::ComplexClass()) return DType::kComplex128;
  return std::nullopt;
}

DType ToDType(const Value& value) {
  if (const std::optional<DType> dtype = FindDType(value)) return *dtype;
  if (value.As<py::String>())
    throw Unsupported(Format("the dtype {}", py::ReprOf(value)));
  throw TypeError(Format("{} is not a dtype", py::ReprOf(value)));
}

std::optional<DType> ToOptionalDType(const Value& value) {
  return IsGiven(value) ? std::optional(ToDType(value)) : std::nullopt;
}

void InstallTypes(py::ModuleRegistry& modules) {
  modules.Add("numpy", [](py::Module& np) { AddDTypes(np, /*on_host=*/true); });
  modules.Add("jax.dtypes", [](py::Module& dtypes) {
    dtypes.Set("float0", MakeDType(DType::kFloat0));
  });
  modules.Add("jax", [](py::Module& jax) {
    jax.Set("float0", MakeDType(DType::kFloat0));
  });
  modules.Add("jax.numpy", [](py::Module& jnp) {
    AddDTypes(jnp, /*on_host=*/false);
    jnp.Def("issubdtype(arg1, arg2)", [](const py::Bound& args) {
      const auto* category = args[1].As<DTypeCategory>();
      return category ? category->contains(ToDType(args[0]))
                      : ToDType(args[0]) == ToDType(args[1]);
    });
    jnp.Def("result_type(first, /, *others)", [](const py::Bound& args) {
      ElementType joined = ElementTypeOf(args[0]);
      for (const Value& other : args.rest())
        joined = promote_types(joined, ElementTypeOf(other));
      return MakeDType(joined.dtype);
    });
    jnp.Def("finfo(dtype)", [](const py::Bound& args) {
      return Finfo(FindDType(args[0]).value_or(ElementTypeOf(args[0]).dtype));
    });
  });
}

}  // namespace tracespec::bindings
