// quax.examples.unitful, over the reference's example.

#include "reference/examples/unitful.h"

#include <cmath>

#include "conformance/bindings/equinox.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/quax_values.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::bindings {
namespace {

using examples::Units;

const py::Class& DimensionClass();

Value MakeDimension(Value name) {
  const auto dimension = MakeRc<py::Instance>(DimensionClass());
  dimension->attributes().Set("name", std::move(name));
  return dimension;
}

const py::Class& DimensionClass() {
  static const py::Class& type =
      py::Class::Native("Dimension")
          .Construct(
              "Dimension(name)",
              [](const py::Bound& args) { return MakeDimension(args[0]); })
          .Method("__repr__(self)", [](const py::Bound& args) {
            return py::GetAttribute(args[0], "name");
          });
  return type;
}

Units ToUnits(const Value& value) {
  if (DimensionClass().HasInstance(value)) return ToOpaque(value);
  const auto* dict = value.As<py::Dict>();
  if (!dict) {
    throw TypeError(
        Format("units must be a Dimension or a dict of powers, but are a {}",
               py::TypeNameOf(value)));
  }
  Units units;
  for (const py::Dict::Entry& entry : dict->entries())
    units.powers.emplace_back(ToOpaque(entry.key), py::ToDouble(entry.value));
  return units;
}

Value MakeUnitful(const Value& array, const Units& units) {
  const auto dict = MakeRc<py::Dict>();
  for (const auto& [dimension, power] : units.powers) {
    dict->Set(FromOpaque(dimension), power == std::trunc(power)
                                         ? Value(py::ToInt(power))
                                         : Value(power));
  }
  return ModuleInstance::Assemble(UnitfulClass(),
                                  {{"array", array}, {"units", dict}});
}

class Kind final : public NodeKind {
 public:
  std::string Repr() const override { return "Unitful"; }
  Opaque tree_class() const override {
    return Opaque(ToValueClass(UnitfulClass()));
  }

  Parts Flatten(const Value& node) const override {
    return {{py::GetAttribute(node, "array")},
            Box(ToUnits(py::GetAttribute(node, "units"))),
            {Opaque::String("array")}};
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    return MakeUnitful(children[0], Unbox<Units>(metadata));
  }
};

}  // namespace

const py::Class& UnitfulClass() {
  static const py::Class& type =
      DeclareFields(py::Class::Native("Unitful", &QuaxArrayValueClass()),
                    {"array"}, {"units"})
          .Subclassable(
              [](py::Class&) { throw Unsupported("a subclass of Unitful"); })
          .Construct("Unitful(array, units)",
                     [](const py::Bound& args) {
                       return MakeUnitful(args[0], ToUnits(args[1]));
                     })
          .Method("aval(self)",
                  [](const py::Bound& args) {
                    return FromType(quax::AvalOf(ToTree(args[0])));
                  })
          .Method("materialise(self)", [](const py::Bound& args) {
            return FromArray(quax::Materialise(ToTree(args[0])));
          });
  return type;
}

Rc<const NodeKind> UnitfulKind() { return MakeRc<Kind>(); }

void InstallUnitful(py::ModuleRegistry& modules) {
  modules.Add("quax.examples.unitful", [](py::Module& unitful) {
    unitful.Set("Unitful", UnitfulClass())
        .Set("Dimension", DimensionClass())
        .Set("kilograms", MakeDimension(py::MakeString("kg")))
        .Set("meters", MakeDimension(py::MakeString("m")))
        .Set("seconds", MakeDimension(py::MakeString("s")));
  });
}

}  // namespace tracespec::bindings
