#include "conformance/bindings/quax_values.h"

#include <string>
#include <vector>

#include "conformance/bindings/equinox.h"
#include "conformance/bindings/primitives.h"
#include "conformance/bindings/type_objects.h"
#include "conformance/language/exceptions.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/examples/unitful.h"
#include "reference/quax/value_struct.h"

namespace tracespec::bindings {
namespace {

using quax::internal::StructClass;

// A program's `default(primitive, values, params)`.
class ProgramDefault final : public quax::RuleBody {
 public:
  explicit ProgramDefault(Value function) : function_(std::move(function)) {}

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    return ToTree(py::Call(function_, {FromPrimitive(primitive),
                                       py::MakeTuple(FromTrees(operands)),
                                       py::DictOf(ParamsOf(primitive))}));
  }
  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const ProgramDefault*>(&other);
    return that && py::Is(function_, that->function_);
  }
  std::string Repr() const override { return py::CallableName(function_); }

 private:
  Value function_;
};

class ProgramValueClass final : public quax::ValueClass {
 public:
  explicit ProgramValueClass(const py::Class& type) : type(&type) {}

  Type Aval(const Tree& value) const override {
    return ToType(py::CallMethod(FromTree(value), "aval", {}));
  }

  // The program's own exception passes through. It only learns which rule it
  // is.
  Array Materialise(const Tree& value) const override {
    Value result;
    try {
      result = py::CallMethod(FromTree(value), "materialise", {});
    } catch (const py::PythonError& error) {
      if (error.rule() == Rule::kNone)
        error.exception().rule = Rule::kQuaxMaterialiseRefuses;
      throw;
    }
    return bindings::ToArray(result, "materialise");
  }

  Rc<const quax::RuleBody> default_rule() const override {
    if (type->Definer("default")->is_native()) return nullptr;
    return MakeRc<ProgramDefault>(py::GetAttribute(*type, "default"));
  }

  bool Includes(const ValueClass& other) const override {
    return ClassFor(other).IsSubclassOf(*type);
  }
  const quax::Value& prototype() const override {
    return ToValueClass(type->IsSubclassOf(QuaxArrayValueClass())
                            ? QuaxArrayValueClass()
                            : QuaxValueClass())
        ->prototype();
  }

  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const ProgramValueClass*>(&other);
    return that && type == that->type;
  }
  std::string Repr() const override { return type->name(); }
  void VisitChildren(ChildVisitor& visit) const override { visit(type); }

  const Rc<const py::Class> type;
};

class ValueKind final : public ModuleKind {
 public:
  using ModuleKind::ModuleKind;

  Opaque tree_class() const override {
    return Opaque(ToValueClass(node_class()));
  }
};

Value CreateValue(const py::Class& type, const py::Arguments& arguments) {
  std::vector<std::string> missing;
  for (const char* method : {"aval", "materialise"}) {
    if (type.Definer(method) == &QuaxValueClass()) missing.emplace_back(method);
  }
  if (!missing.empty()) quax::RejectAbstract(type.name(), missing);
  return ModuleInstance::Create(type, arguments);
}

// The program may have changed the parameters, so they are bound as it gives
// them.
Value MaterialiseAndBind(const py::Bound& args) {
  std::vector<Value> arrays;
  for (const Value& operand : py::ItemsOf(args[1]))
    arrays.push_back(FromArray(quax::Materialise(ToTree(operand))));
  const auto* params = args[2].As<py::Dict>();
  if (!params) throw TypeError("the parameters of a primitive must be a dict");
  return py::Call(py::GetAttribute(args[0], "bind"),
                  {arrays, py::KeywordsOf(*params)});
}

}  // namespace

const py::Class& QuaxValueClass() {
  static const py::Class& type =
      py::Class::Native("quax.Value", &ModuleClass())
          .Construct(CreateValue)
          .Method("aval(self)", [](const py::Bound&) { return Value(); })
          .Method("materialise(self)", [](const py::Bound&) { return Value(); })
          .Set("default", py::MakeFunction("default(primitive, values, params)",
                                           MaterialiseAndBind));
  return type;
}

const py::Class& QuaxArrayValueClass() {
  static const py::Class& type = []() -> const py::Class& {
    py::Class& made = py::Class::Native("quax.ArrayValue", &QuaxValueClass());
    for (const char* name : {"shape", "dtype", "ndim", "size"}) {
      made.Property(name, [=](const Value& self) {
        return py::GetAttribute(py::CallMethod(self, "aval", {}), name);
      });
    }
    return made;
  }();
  return type;
}

Rc<const quax::ValueClass> ToValueClass(const py::Class& type) {
  if (&type == &QuaxValueClass()) return Rc(&StructClass<quax::Value>::Get());
  if (&type == &QuaxArrayValueClass())
    return Rc(&StructClass<quax::ArrayValue>::Get());
  if (&type == &UnitfulClass())
    return Rc(&StructClass<examples::Unitful>::Get());
  return MakeRc<ProgramValueClass>(type);
}

const py::Class& ClassFor(const quax::ValueClass& kind) {
  if (const auto* own = dynamic_cast<const ProgramValueClass*>(&kind))
    return *own->type;
  for (const py::Class* type : {&UnitfulClass(), &QuaxArrayValueClass()}) {
    if (ToValueClass(*type).get() == &kind) return *type;
  }
  return QuaxValueClass();
}

Rc<const NodeKind> ValueKindOf(const py::Class& type) {
  if (&type == &UnitfulClass()) return UnitfulKind();
  return MakeRc<ValueKind>(type);
}

}  // namespace tracespec::bindings
