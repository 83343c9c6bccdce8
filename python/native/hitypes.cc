#include "python/native/hitypes.h"

#include "python/native/define.h"
#include "reference/core/partition_spec.h"
#include "reference/hijax/hitype.h"

namespace tracespec::python {
namespace {

constinit const Imported kHiTypeClass("_api.hitypes", "HiType"),
    kHiPspecClass("_api.hitypes", "HiPspec"),
    kAreAlike("_api.hitypes", "are_alike"), kMeshClass("_api.meshes", "Mesh");

nb::object FromMesh(Mesh mesh) {
  return MakeHandle(kMeshClass.get(), Box(mesh));
}

// Each method calls the program's. One that the program has not overridden
// comes back to the reference's default, through `hitype_default`.
class PythonHiType final : public HiType, public BackedByPython {
 public:
  using BackedByPython::BackedByPython;

  bool Equals(const TypeNode& other) const override {
    const auto* that = dynamic_cast<const PythonHiType*>(&other);
    return that && InPython([&] {
             return self().is(that->self()) || self().equal(that->self());
           });
  }

  size_t Hash() const override {
    return InPython([&] { return nb::hash(self()); });
  }

  bool Matches(const CompositeType& other) const override {
    const auto* that = dynamic_cast<const PythonHiType*>(&other);
    return that &&
           InPython([&] { return IsTrue(kAreAlike(self(), that->self())); });
  }

  Types lo_ty() const override {
    return InPython(
        [&] { return Read<Types>(self().attr("lo_ty")(), "lo_ty"); });
  }

  Arrays lower_val(const Opaque& value) const override {
    return InPython([&] {
      return Read<Arrays>(self().attr("lower_val")(FromOpaque(value)),
                          "lower_val");
    });
  }

  Opaque raise_val(ArraySpan arrays) const override {
    return InPython([&] {
      return ToOpaque(self().attr("raise_val")(*Write(Arrays(arrays))));
    });
  }

  Type to_tangent_aval() const override {
    return InPython([&] { return ToType(self().attr("to_tangent_aval")()); });
  }

  Type to_ct_aval() const override {
    return InPython([&] { return ToType(self().attr("to_ct_aval")()); });
  }

  Array vspace_zero() const override {
    return InPython(
        [&] { return ToArray(self().attr("vspace_zero")(), "vspace_zero"); });
  }

  Array vspace_add(const Array& x, const Array& y) const override {
    return InPython([&] {
      return ToArray(self().attr("vspace_add")(FromArray(x), FromArray(y)),
                     "vspace_add");
    });
  }

  Type dec_rank(std::optional<int64_t> size,
                const Opaque& spec) const override {
    return InPython([&] {
      return ToType(self().attr("dec_rank")(size ? Write(*size) : nb::none(),
                                            FromOpaque(spec)));
    });
  }

  Type inc_rank(int64_t size, const Opaque& spec) const override {
    return InPython([&] {
      return ToType(self().attr("inc_rank")(size, FromOpaque(spec)));
    });
  }

  Opaque leading_axis_spec() const override {
    return InPython(
        [&] { return ToOpaque(self().attr("leading_axis_spec")()); });
  }

  Type shard(const Mesh& mesh, bool check_vma,
             const Opaque& spec) const override {
    return InPython([&] {
      return ToType(self().attr("shard")(
          FromMesh(mesh),
          Checked(PyFrozenSet_New(Write(mesh.axis_names()).ptr())), check_vma,
          FromOpaque(spec)));
    });
  }

  Type unshard(const Mesh& mesh, bool check_vma,
               const Opaque& spec) const override {
    return InPython([&] {
      return ToType(
          self().attr("unshard")(FromMesh(mesh), check_vma, FromOpaque(spec)));
    });
  }

  Opaque nospec(const Mesh& mesh, bool check_vma) const override {
    return InPython([&] {
      return ToSpec(self().attr("nospec")(FromMesh(mesh), check_vma,
                                          nb::tuple(Write(mesh.axis_names()))));
    });
  }

  std::string name() const override { return held()->TypeName(); }
  std::string ToString() const override { return held()->Repr(); }
  void VisitChildren(ChildVisitor& visit) const override { visit(held()); }
};

class PythonHiPspec final : public HiPspec, public BackedByPython {
 public:
  using BackedByPython::BackedByPython;

  std::vector<PartitionSpec> to_lo() const override {
    return InPython([&] {
      std::vector<PartitionSpec> specs;
      for (const nb::handle item : self().attr("to_lo")()) {
        const Opaque spec = ToSpec(item);
        if (!UnboxSpec(spec))
          throw TypeError("a PartitionSpec is needed, but this is a " +
                          TypeNameOf(item));
        specs.push_back(*UnboxSpec(spec));
      }
      return specs;
    });
  }

  Opaque to_tangent_spec() const override {
    return InPython([&] { return ToSpec(self().attr("to_tangent_spec")()); });
  }

  Opaque to_ct_spec() const override {
    return InPython([&] { return ToSpec(self().attr("to_ct_spec")()); });
  }

  std::string Repr() const override { return held()->Repr(); }
  std::string TypeName() const override { return held()->TypeName(); }
  void VisitChildren(ChildVisitor& visit) const override { visit(held()); }
};

// The reference's defaults, each of which throws.
nb::object RunHiTypeDefault(nb::handle self, std::string method) {
  const PythonHiType type(self);
  if (method == "__eq__") type.HiType::Equals(type);
  if (method == "lo_ty") type.HiType::lo_ty();
  if (method == "lower_val") type.HiType::lower_val({});
  if (method == "raise_val") type.HiType::raise_val({});
  if (method == "to_tangent_aval") type.HiType::to_tangent_aval();
  if (method == "vspace_zero") type.HiType::vspace_zero();
  if (method == "vspace_add") type.HiType::vspace_add({}, {});
  if (method == "dec_rank") type.HiType::dec_rank({}, {});
  if (method == "inc_rank") type.HiType::inc_rank(0, {});
  if (method == "leading_axis_spec") type.HiType::leading_axis_spec();
  if (method == "shard") type.HiType::shard({}, false, {});
  if (method == "unshard") type.HiType::unshard({}, false, {});
  if (method == "nospec") type.HiType::nospec({}, false);
  throw std::logic_error("HiType has no default that throws for " + method);
}

}  // namespace

Type ToHiTypeOrNull(nb::handle value) {
  return kHiTypeClass.HasInstance(value) ? MakeHiType<PythonHiType>(value)
                                         : Type();
}

Opaque ToSpec(nb::handle value) {
  if (kHiPspecClass.HasInstance(value))
    return Opaque(MakeRc<PythonHiPspec>(value));
  const HandleObject* handle = AsHandle(value);
  const Opaque* object = handle ? handle->content.As<Opaque>() : nullptr;
  return object && UnboxSpec(*object) ? *object : ToOpaque(value);
}

void DefHiTypes(nb::module_& module) {
  Def(module, "hitype_default", RunHiTypeDefault);
  Def(module, "default_to_lo", [](nb::handle self) -> nb::object {
    PythonHiPspec(self).HiPspec::to_lo();
    return nb::none();
  });
  Def(module, "default_tangent_spec", [](nb::handle self) {
    return FromOpaque(PythonHiPspec(self).HiPspec::to_tangent_spec());
  });
  Def(module, "default_cotangent_spec", [](nb::handle self) {
    return FromOpaque(PythonHiPspec(self).HiPspec::to_ct_spec());
  });
  Def(module, "hi_value", [](Type type, nb::handle object) {
    return MakeHandle(MakeHiValue(type, ToOpaque(object)));
  });
}

}  // namespace tracespec::python
