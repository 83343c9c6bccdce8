#include "conformance/bindings/equinox.h"

#include <algorithm>
#include <functional>

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/quax_values.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/records.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/math.h"
#include "reference/numpy/reductions.h"
#include "reference/tree/flatten.h"

namespace tracespec::bindings {
namespace {

// What equinox.field returns.
struct FieldOptions final : py::Object {
  const py::Class& type() const override {
    static const py::Class& type = py::Class::Native("Field");
    return type;
  }
  void VisitChildren(ChildVisitor& visit) const override {
    converter.Visit(visit);
    default_value.Visit(visit);
  }

  bool is_static = false;
  Value converter;
  Value default_value = Value::Absent();
};

const FieldOptions& OptionsOf(const py::Field& field) {
  return *field.metadata.As<FieldOptions>();
}

std::span<const py::Field> FieldsOf(const py::Class& type) {
  if (!type.record()) return {};
  return type.record()->fields;
}

// An array is shown by its type, as in "f32[2,3]".
std::string Brief(const Value& value) {
  const auto* object = value.As<ArrayObject>();
  if (!object) return py::ReprOf(value);
  const Type& type = object->array().type();
  std::string text = type.ToString();
  for (const auto& [name, brief] :
       {std::pair<std::string_view, std::string_view>("float", "f"),
        {"uint", "u"},
        {"int", "i"},
        {"complex", "c"}}) {
    if (const size_t at = text.find(name); at != std::string::npos)
      text.replace(at, name.size(), brief);
  }
  return (type.weak_type() ? "weak_" : "") + text +
         (object->is_host() ? "(numpy)" : "");
}

// A field that has its default is left out.
Value ReprModule(const py::Bound& args) {
  std::vector<std::string> shown;
  for (const py::Field& field : FieldsOf(py::TypeOf(args[0]))) {
    const Value value = py::GetAttribute(args[0], field.name);
    if (!py::Is(value, OptionsOf(field).default_value))
      shown.push_back(Format("{}={}", field.name.text(), Brief(value)));
  }
  return py::MakeString(
      Format("{}({})", py::TypeNameOf(args[0]), Join(shown, std::identity())));
}

// It is an array as soon as arrays are compared.
Value AreModulesEqual(const py::Bound& args) {
  const Tree left = ToTree(args[0]), right = ToTree(args[1]);
  if (!TreeDef(left).Describes(right)) return false;
  const Trees lefts = Leaves(left), rights = Leaves(right);
  Array same;
  for (size_t i = 0; i < lefts.size(); ++i) {
    const Array *x = lefts[i].As<Array>(), *y = rights[i].As<Array>();
    if (x && y ? !x->type().Matches(y->type()) : lefts[i] != rights[i])
      return false;
    if (x) same = same.is_null() ? all(*x == *y) : same & all(*x == *y);
  }
  return same.is_null() ? Value(true) : FromArray(same);
}

Value HashModule(const py::Bound& args) {
  std::vector<Value> values;
  for (const py::Field& field : FieldsOf(py::TypeOf(args[0])))
    values.push_back(py::GetAttribute(args[0], field.name));
  return py::HashOf(py::MakeTuple(std::move(values)));
}

// Unlike a dataclass, a Module inherits an __init__ that a program has written,
// and Module's __repr__.
void FinishSubclass(py::Class& type) {
  static const py::Name kInit = "__init__", kRepr = "__repr__",
                        kGenerated = "_generated_init";
  const Value init = *type.Lookup(kInit);
  const Value* generated = type.Lookup(kGenerated);
  const bool has_written_init = !type.Definer(kInit)->is_native() &&
                                !(generated && py::Is(*generated, init));

  std::vector<py::Field> fields = py::CollectFields(type);
  for (py::Field& field : fields) {
    if (field.default_value.As<FieldOptions>()) {
      field.metadata = field.default_value;
    } else if (field.metadata.is_none()) {
      const auto options = MakeRc<FieldOptions>();
      options->default_value = field.default_value;
      field.metadata = options;
    }
    field.default_value =
        has_written_init ? Value::Absent() : OptionsOf(field).default_value;
  }
  if (has_written_init) type.Set(kInit, init);
  type.Set(kRepr, Value(*type.Lookup(kRepr)));
  py::MakeDataclass(type, std::move(fields), {.eq = false});
  if (!has_written_init) type.Set(kGenerated, Value(*type.Lookup(kInit)));
}

}  // namespace

const py::Class& ModuleClass() {
  static const py::Class& type =
      py::Class::Native("equinox.Module")
          .Construct(ModuleInstance::Create)
          .Subclassable(FinishSubclass)
          .Method("__repr__(self)", ReprModule)
          .Method("__eq__(self, other)", AreModulesEqual)
          .Method("__hash__(self)", HashModule);
  return type;
}

py::Class& DeclareFields(py::Class& type,
                         std::initializer_list<py::Name> children,
                         std::initializer_list<py::Name> statics) {
  std::vector<py::Field> fields;
  for (const bool is_static : {false, true}) {
    for (const py::Name name : is_static ? statics : children) {
      const auto options = MakeRc<FieldOptions>();
      options->is_static = is_static;
      fields.push_back({.name = name, .metadata = options});
    }
  }
  type.set_record({py::Record::Kind::kDataclass, std::move(fields)});
  return type;
}

Value ModuleInstance::Create(const py::Class& type,
                             const py::Arguments& arguments) {
  const auto instance = MakeRc<ModuleInstance>(type);
  instance->is_finished_ = false;
  instance->Initialize(arguments);
  for (const py::Field& field : FieldsOf(type)) {
    const FieldOptions& options = OptionsOf(field);
    const Value* own = instance->attributes().Find(field.name);
    const Value value = own ? *own : options.default_value;
    if (value.is_absent())
      throw TypeError(Format("`{}.__init__` has not set the field `{}`",
                             type.name(), field.name.text()));
    instance->attributes().Set(field.name,
                               options.converter.is_none()
                                   ? value
                                   : py::Call(options.converter, {value}));
  }
  instance->is_finished_ = true;
  return instance;
}

Value ModuleInstance::Assemble(const py::Class& type,
                               const std::vector<py::Keyword>& fields) {
  const auto instance = MakeRc<ModuleInstance>(type);
  for (const auto& [name, value] : fields)
    instance->attributes().Set(name, value);
  return instance;
}

void ModuleInstance::StoreAttribute(py::Name name, const Value& value) {
  if (is_finished_) {
    if (QuaxValueClass().HasInstance(*this))
      quax::RejectAssignment(type().name(), name.text());
    Freeze();
  } else if (std::ranges::count(FieldsOf(type()), name, &py::Field::name) ==
             0) {
    throw AttributeError(
        Format("`{}` has no field `{}`", type().name(), name.text()));
  }
  Instance::StoreAttribute(name, value);
}

Value ModuleInstance::Unary(py::UnaryOp op) const {
  if (QuaxValueClass().HasInstance(*this))
    quax::RejectOperator("a unary operator", ToTree(*this));
  return Instance::Unary(op);
}

Value ModuleInstance::Binary(py::BinaryOp op, const Value&, bool) const {
  if (QuaxValueClass().HasInstance(*this))
    quax::RejectOperator(Format("`{}`", py::SymbolOf(op)), ToTree(*this));
  return Value::Absent();
}

NodeKind::Parts ModuleKind::Flatten(const Value& node) const {
  Parts parts;
  std::vector<Value> statics;
  for (const py::Field& field : FieldsOf(node_class())) {
    const bool is_static = OptionsOf(field).is_static;
    (is_static ? statics : parts.children)
        .push_back(py::GetAttribute(node, field.name));
    if (!is_static) parts.fields.push_back(Opaque::String(field.name.text()));
  }
  if (!statics.empty())
    parts.metadata = ToOpaque(py::MakeTuple(std::move(statics)));
  return parts;
}

Value ModuleKind::Unflatten(const Opaque& metadata,
                            std::vector<Value> children) const {
  std::vector<py::Keyword> fields;
  size_t next_child = 0, next_static = 0;
  for (const py::Field& field : FieldsOf(node_class())) {
    fields.push_back(
        {field.name, OptionsOf(field).is_static
                         ? py::GetItem(FromOpaque(metadata), next_static++)
                         : children[next_child++]});
  }
  return ModuleInstance::Assemble(node_class(), fields);
}

void InstallEquinox(py::ModuleRegistry& modules) {
  modules.Add("equinox", [](py::Module& equinox) {
    equinox.Set("Module", ModuleClass());
    equinox.Def("field(*, converter=None, static=False, default=?)",
                [](const py::Bound& args) {
                  const auto options = MakeRc<FieldOptions>();
                  options->converter = args[0];
                  options->is_static = py::IsTrue(args[1]);
                  options->default_value = args[2];
                  return options;
                });
  });
}

}  // namespace tracespec::bindings
