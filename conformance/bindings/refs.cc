#include "conformance/bindings/refs.h"

#include "conformance/bindings/array_text.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/control/refs.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/core/trace.h"

namespace tracespec::bindings {
namespace {

const Type& ContentsType(const Value& ref) {
  return ContentsOf(ToArray(ref, "a ref").type());
}

// In the order of GradientMark. Each has one instance.
const std::vector<const py::Class*>& MarkClasses() {
  static const auto* const classes = [] {
    auto* made = new std::vector<const py::Class*>;
    for (const GradientMark mark :
         {GradientMark::kGradValue, GradientMark::kDontWant,
          GradientMark::kGradRef, GradientMark::kDidntWant}) {
      const std::string name = MarkOf(mark)->TypeName();
      made->push_back(&py::Class::Native(name).Construct(
          name + "()",
          [=](const py::Bound&) { return FromOpaque(MarkOf(mark)); }));
    }
    return made;
  }();
  return *classes;
}

}  // namespace

const py::Class* ClassOfMark(const Opaque& object) {
  for (size_t i = 0; i < MarkClasses().size(); ++i) {
    if (object.object() == MarkOf(static_cast<GradientMark>(i)).object())
      return MarkClasses()[i];
  }
  return nullptr;
}

const py::Class& RefObject::Class() {
  static const py::Class& type =
      py::Class::Native("jax.Ref")
          .Property("shape",
                    [](const Value& self) {
                      return FromShape(ContentsType(self).shape());
                    })
          .Property("dtype",
                    [](const Value& self) {
                      return MakeDType(ContentsType(self).dtype());
                    })
          .Property("ndim",
                    [](const Value& self) { return ContentsType(self).ndim(); })
          .Property("size",
                    [](const Value& self) { return ContentsType(self).size(); })
          .Unbuilt(
              "T addupdate at aval get reshape set sharding swap transpose");
  return type;
}

Value RefObject::Subscript(const Value& index) const {
  return FromArray(ref_get(ref, ToArrayIndex(index)));
}

void RefObject::StoreItem(const Value& index, const Value& value) {
  ref_set(ref, ToArrayIndex(index), ToArray(value, "a write to a ref"));
}

int64_t RefObject::Length() const {
  return ContentsType(*this).ndim() == 0 ? py::Object::Length()
                                         : ContentsType(*this).shape()[0];
}

std::string RefObject::Repr() const {
  if (ref.tracer() || &CurrentTrace() != &EvalTrace())
    return ref.type().ToString();
  return "Ref" +
         ArrayRepr(freeze(ref)).substr(std::string_view("Array").size());
}

void InstallRefs(py::ModuleRegistry& modules) {
  modules.Add("jax", [](py::Module& jax) {
    jax.Set("Ref", RefObject::Class());
    DefArray(jax, "new_ref(init_val)", [](const py::Bound& args) {
      return new_ref(ToArray(args[0], "new_ref"));
    });
    DefArray(jax, "freeze(ref)", [](const py::Bound& args) {
      return freeze(ToArray(args[0], "freeze"));
    });
  });
  modules.Add("jax.ad", [](py::Module& ad) {
    for (const py::Class* type : MarkClasses()) ad.Set(type->name(), *type);
  });
}

}  // namespace tracespec::bindings
