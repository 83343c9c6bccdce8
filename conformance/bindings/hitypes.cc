#include "conformance/bindings/hitypes.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "conformance/bindings/meshes.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/specs.h"
#include "conformance/bindings/type_objects.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/records.h"
#include "reference/core/depth.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/hijax/hitype.h"

namespace tracespec::bindings {
namespace {

// From each registered class to the function that gives its instances' types.
struct HiClasses {
  std::vector<std::pair<Value, Value>> entries;
};

// Equal, but for the weakness of the array types that the two are made of.
bool AreAlike(const Value& a, const Value& b) {
  const DepthGuard depth;
  if (a.As<TypeObject>() && b.As<TypeObject>())
    return ToType(a).Matches(ToType(b));
  if (py::AreEqual(a, b)) return true;
  const py::Class& type = py::TypeOf(a);
  if (&type != &py::TypeOf(b)) return false;
  if (a.As<py::Tuple>() || a.As<py::List>())
    return std::ranges::equal(py::ItemsOf(a), py::ItemsOf(b), AreAlike);
  return type.record() &&
         std::ranges::all_of(type.record()->fields,
                             [&](const py::Field& field) {
                               return AreAlike(py::GetAttribute(a, field.name),
                                               py::GetAttribute(b, field.name));
                             });
}

// Each method calls the program's. One that the program has not overridden
// comes back to the reference's default, through HiTypeClass.
class ProgramHiType final : public HiType {
 public:
  explicit ProgramHiType(Value self) : self(std::move(self)) {}

  bool Equals(const TypeNode& other) const override {
    const auto* that = dynamic_cast<const ProgramHiType*>(&other);
    return that && py::AreEqual(self, that->self);
  }
  size_t Hash() const override { return py::HashOf(self); }
  bool Matches(const CompositeType& other) const override {
    const auto* that = dynamic_cast<const ProgramHiType*>(&other);
    if (!that) return false;
    if (py::TypeOf(self).Definer("__eq__")->is_native())
      return &py::TypeOf(self) == &py::TypeOf(that->self);
    return AreAlike(self, that->self);
  }

  Types lo_ty() const override {
    Types types;
    for (const Value& type : py::ItemsOf(py::CallMethod(self, "lo_ty", {})))
      types.push_back(ToType(type));
    return types;
  }
  Arrays lower_val(const Opaque& value) const override {
    return ToArrays(py::MakeList(py::ItemsOf(py::CallMethod(
                        self, "lower_val", {FromOpaque(value)}))),
                    "lower_val");
  }
  Opaque raise_val(ArraySpan arrays) const override {
    return ToOpaque(py::Call(py::GetAttribute(self, "raise_val"),
                             py::Arguments{py::ItemsOf(FromArrays(arrays))}));
  }

  Type to_tangent_aval() const override {
    return ToType(py::CallMethod(self, "to_tangent_aval", {}));
  }
  Type to_ct_aval() const override {
    return ToType(py::CallMethod(self, "to_ct_aval", {}));
  }
  Array vspace_zero() const override {
    return ToArray(py::CallMethod(self, "vspace_zero", {}), "vspace_zero");
  }
  Array vspace_add(const Array& x, const Array& y) const override {
    return ToArray(
        py::CallMethod(self, "vspace_add", {FromArray(x), FromArray(y)}),
        "vspace_add");
  }

  Type dec_rank(std::optional<int64_t> size,
                const Opaque& spec) const override {
    return ToType(py::CallMethod(
        self, "dec_rank", {size ? Value(*size) : Value(), FromOpaque(spec)}));
  }
  Type inc_rank(int64_t size, const Opaque& spec) const override {
    return ToType(py::CallMethod(self, "inc_rank", {size, FromOpaque(spec)}));
  }
  Opaque leading_axis_spec() const override {
    return ToOpaque(py::CallMethod(self, "leading_axis_spec", {}));
  }

  // JAX passes the names as a frozenset, which the language does not have.
  Type shard(const Mesh& mesh, bool check_vma,
             const Opaque& spec) const override {
    return ToType(
        py::CallMethod(self, "shard",
                       {FromMesh(mesh), FromAxisNames(mesh.axis_names()),
                        check_vma, FromSpec(spec)}));
  }
  Type unshard(const Mesh& mesh, bool check_vma,
               const Opaque& spec) const override {
    return ToType(py::CallMethod(self, "unshard",
                                 {FromMesh(mesh), check_vma, FromSpec(spec)}));
  }
  Opaque nospec(const Mesh& mesh, bool check_vma) const override {
    return ToSpec(py::CallMethod(
        self, "nospec",
        {FromMesh(mesh), check_vma, FromAxisNames(mesh.axis_names())}));
  }

  std::string name() const override { return py::TypeNameOf(self); }
  std::string ToString() const override { return ToOpaque(self)->Repr(); }

  const Value self;
};

const py::Class& HiTypeClass() {
  static const py::Class& type = []() -> const py::Class& {
    py::Class& made = py::Class::Native("HiType").Subclassable();
    // The reference's default, which throws.
    const auto missing = [&](std::string_view declaration,
                             void (*call)(const HiType&)) {
      made.Method(declaration, [=](const py::Bound& args) {
        call(ProgramHiType(args[0]));
        return Value();
      });
    };
    missing("__eq__(self, other)",
            [](auto& type) { type.HiType::Equals(type); });
    missing("__hash__(self)", [](auto& type) { type.HiType::Equals(type); });
    missing("lo_ty(self)", [](auto& type) { type.HiType::lo_ty(); });
    missing("lower_val(self, hi_val)",
            [](auto& type) { type.HiType::lower_val({}); });
    missing("raise_val(self, *lo_vals)",
            [](auto& type) { type.HiType::raise_val({}); });
    missing("to_tangent_aval(self)",
            [](auto& type) { type.HiType::to_tangent_aval(); });
    missing("vspace_zero(self)",
            [](auto& type) { type.HiType::vspace_zero(); });
    missing("vspace_add(self, x, y)",
            [](auto& type) { type.HiType::vspace_add({}, {}); });
    missing("dec_rank(self, size, spec)",
            [](auto& type) { type.HiType::dec_rank({}, {}); });
    missing("inc_rank(self, size, spec)",
            [](auto& type) { type.HiType::inc_rank(0, {}); });
    missing("leading_axis_spec(self)",
            [](auto& type) { type.HiType::leading_axis_spec(); });
    missing("shard(self, mesh, manual_axes, check_vma, spec)",
            [](auto& type) { type.HiType::shard({}, false, {}); });
    missing("unshard(self, mesh, check_vma, spec)",
            [](auto& type) { type.HiType::unshard({}, false, {}); });
    missing("nospec(self, mesh, check_vma, all_names)",
            [](auto& type) { type.HiType::nospec({}, false); });
    return made
        .Method("to_ct_aval(self)",
                [](const py::Bound& args) {
                  return FromType(ProgramHiType(args[0]).HiType::to_ct_aval());
                })
        .Method("str_short(self, short_dtypes=False, mesh_axis_types=False)",
                [](const py::Bound& args) {
                  return py::MakeString(py::StrOf(args[0]));
                })
        .Set("is_high", true)
        .Unbuilt("normalize strip_weak_type update");
  }();
  return type;
}

const py::Class& MappingSpecClass() {
  static const py::Class& type =
      py::Class::Native("MappingSpec").Subclassable();
  return type;
}

}  // namespace

Type ToHiTypeOrNull(const Value& value) {
  return HiTypeClass().HasInstance(value) ? MakeHiType<ProgramHiType>(value)
                                          : Type();
}

Array ToHiValueOrNull(const Value& value) {
  const auto& entries = py::Interpreter::Current().State<HiClasses>().entries;
  for (const py::Class* type = &py::TypeOf(value); type; type = type->base()) {
    for (const auto& [registered, type_of] : entries) {
      if (registered.object() == type)
        return MakeHiValue(ToType(py::Call(Value(type_of), {value})),
                           ToOpaque(value));
    }
  }
  return {};
}

bool IsMappingSpec(const Value& value) {
  return MappingSpecClass().HasInstance(value);
}

Value FromHiType(const Type& type) { return type.As<ProgramHiType>()->self; }

Value FromHiValue(const Array& value) {
  if (value.tracer()) return MakeRc<HiTracerObject>(value);
  return FromOpaque(HiObjectOf(value));
}

void InstallHiTypes(py::ModuleRegistry& modules) {
  modules.Add("jax.experimental.hijax", [](py::Module& hijax) {
    hijax.Set("HiType", HiTypeClass())
        .Set("MappingSpec", MappingSpecClass())
        .Set("HiPspec", HiPspecClass())
        .Set("aval_method", AvalMethodClass())
        .Set("aval_property", AvalPropertyClass());
    hijax.Def("register_hitype(val_cls, typeof_fn)", [](const py::Bound& args) {
      if (!args[0].As<py::Class>() || !py::IsCallable(args[1]))
        throw TypeError(
            "register_hitype takes a class, and a function that gives "
            "the type of an instance");
      auto& entries = py::Interpreter::Current().State<HiClasses>().entries;
      entries.emplace(entries.begin(), args[0], args[1]);
      return Value();
    });
  });
}

}  // namespace tracespec::bindings
