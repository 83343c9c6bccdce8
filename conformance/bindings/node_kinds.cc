#include "conformance/bindings/node_kinds.h"

#include "conformance/bindings/equinox.h"
#include "conformance/bindings/functions.h"
#include "conformance/bindings/quax_values.h"
#include "conformance/language/callables.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/records.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/transforms/backward_logs.h"
#include "reference/transforms/linear.h"
#include "reference/tree/registry.h"

namespace tracespec::bindings {
namespace {

NodeRegistry& Registry() {
  return py::Interpreter::Current().State<NodeRegistry>();
}

class NamedTupleKind final : public ClassKind {
 public:
  using ClassKind::ClassKind;

  Parts Flatten(const Value& node) const override {
    Parts parts = {py::ItemsOf(node)};
    for (const py::Field& field : node_class().record()->fields)
      parts.fields.push_back(Opaque::String(field.name.text()));
    return parts;
  }

  Value Unflatten(const Opaque&, std::vector<Value> children) const override {
    return MakeRc<py::Tuple>(node_class(), std::move(children));
  }
};

class RegisteredKind final : public ClassKind {
 public:
  RegisteredKind(Value node_class, Value flatten, Value unflatten)
      : ClassKind(std::move(node_class)),
        flatten_(std::move(flatten)),
        unflatten_(std::move(unflatten)) {}

  Parts Flatten(const Value& node) const override {
    const std::vector<Value> pair = py::ItemsOf(py::Call(flatten_, {node}));
    if (pair.size() != 2)
      throw ValueError(Format(
          "the flatten function of `{}` must return (children, metadata)",
          Repr()));
    return {py::ItemsOf(pair[0]), ToOpaque(pair[1])};
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    return py::Call(unflatten_,
                    {FromOpaque(metadata), py::MakeTuple(std::move(children))});
  }

  void VisitChildren(ChildVisitor& visit) const override {
    ClassKind::VisitChildren(visit);
    flatten_.Visit(visit);
    unflatten_.Visit(visit);
  }

 private:
  Value flatten_;
  Value unflatten_;
};

class DataclassKind final : public ClassKind {
 public:
  DataclassKind(Value node_class, std::vector<std::string> data_fields,
                std::vector<std::string> meta_fields)
      : ClassKind(std::move(node_class)),
        data_fields_(std::move(data_fields)),
        meta_fields_(std::move(meta_fields)) {}

  Parts Flatten(const Value& node) const override {
    Parts parts;
    for (const std::string& field : data_fields_) {
      parts.children.push_back(py::GetAttribute(node, field));
      parts.fields.push_back(Opaque::String(field));
    }
    std::vector<Value> metadata;
    metadata.reserve(meta_fields_.size());
    for (const std::string& field : meta_fields_)
      metadata.push_back(py::GetAttribute(node, field));
    parts.metadata = ToOpaque(py::MakeTuple(std::move(metadata)));
    return parts;
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    std::vector<py::Keyword> keywords;
    keywords.reserve(children.size() + meta_fields_.size());
    for (size_t i = 0; i < children.size(); ++i)
      keywords.push_back({data_fields_[i], children[i]});
    for (size_t i = 0; i < meta_fields_.size(); ++i)
      keywords.push_back(
          {meta_fields_[i], py::GetItem(FromOpaque(metadata), i)});
    return py::Call(node_class(), {.keywords = keywords});
  }

 private:
  std::vector<std::string> data_fields_;
  std::vector<std::string> meta_fields_;
};

// A partial application whose arguments are its children.
class TreePartial final : public py::Object {
 public:
  TreePartial(Value function, const Value& positional, const Value& keywords)
      : partial(
            MakeRc<py::Partial>(std::move(function), py::ItemsOf(positional),
                                py::KeywordsOf(*keywords.As<py::Dict>()))) {}

  const py::Class& type() const override { return TreePartialClass(); }
  Value Invoke(const py::Arguments& arguments) override {
    return partial->Invoke(arguments);
  }
  bool IsCallable() const override { return true; }
  std::optional<py::Signature> GetSignature() const override {
    return partial->GetSignature();
  }
  Value FindAttribute(py::Name name) const override {
    return partial->FindAttribute(name);
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(partial); }

  const Rc<py::Partial> partial;
};

class PartialKind final : public NodeKind {
 public:
  std::string Repr() const override { return "Partial"; }

  Parts Flatten(const Value& node) const override {
    const py::Partial& partial = *node.As<TreePartial>()->partial;
    return {{py::MakeTuple(partial.positional), py::DictOf(partial.keywords)},
            ToOpaque(partial.function)};
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    if (!children[1].As<py::Dict>())
      throw TypeError("the keywords of a Partial must be a dict");
    return MakeRc<TreePartial>(FromOpaque(metadata), children[0], children[1]);
  }
};

const LinearMap* AsLinearMap(const Value& value) {
  const auto* object = value.As<FunctionObject>();
  return object ? dynamic_cast<const LinearMap*>(
                      object->function().callable().get())
                : nullptr;
}

// What linearize, vjp and linear_transpose return.
class LinearMapKind final : public NodeKind {
 public:
  std::string Repr() const override { return "LinearMap"; }

  Parts Flatten(const Value& node) const override {
    return {py::ItemsOf(FromArrays(AsLinearMap(node)->residuals())),
            AsLinearMap(node)->definition()};
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    Arrays residuals;
    for (const Value& child : children)
      residuals.push_back(bindings::ToArray(child, "a linear map"));
    return FromFunction(LinearMap::FromParts(metadata, std::move(residuals)));
  }
};

// A method of an equinox.Module, whose child is the Module.
class MethodKind final : public NodeKind {
 public:
  std::string Repr() const override { return "BoundMethod"; }

  Parts Flatten(const Value& node) const override {
    const auto [function, self] = *py::UnbindMethod(node);
    return {{self}, ToOpaque(function), {Opaque::String("__self__")}};
  }

  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override {
    return py::BindMethod(FromOpaque(metadata), children[0]);
  }
};

class CondSumKind final : public NodeKind {
 public:
  static const py::Class& Class() {
    static const py::Class& type = py::Class::Native("CondSum").Method(
        "__repr__(self)", [](const py::Bound& args) {
          return py::MakeString(
              Format("CondSum(index={}, branches={})",
                     py::ReprOf(py::GetAttribute(args[0], "index")),
                     py::ReprOf(py::GetAttribute(args[0], "branches"))));
        });
    return type;
  }

  std::string Repr() const override { return "CondSum"; }
  Opaque tree_class() const override { return CondSumClass(); }

  Parts Flatten(const Value& node) const override {
    return {
        {py::GetAttribute(node, "index"), py::GetAttribute(node, "branches")},
        {},
        {Opaque::String("index"), Opaque::String("branches")}};
  }

  Value Unflatten(const Opaque&, std::vector<Value> children) const override {
    const auto sum = MakeRc<py::Instance>(Class());
    sum->attributes().Set("index", children[0]);
    sum->attributes().Set("branches", children[1]);
    sum->Freeze();
    return sum;
  }
};

template <typename Kind>
Rc<const NodeKind> Only() {
  static const NodeKind& kind = MakeImmortal<Kind>();
  return Rc(&kind);
}

Value CheckedClass(const Value& value) {
  if (!value.As<py::Class>())
    throw TypeError(
        Format("a class is needed, but this is a {}", py::TypeNameOf(value)));
  return value;
}

}  // namespace

Rc<const NodeKind> NodeKindOf(const Value& value) {
  if (value.As<TreePartial>()) return Only<PartialKind>();
  if (AsLinearMap(value)) return Only<LinearMapKind>();
  const py::Class& type = py::TypeOf(value);
  if (&type == &CondSumKind::Class()) return Only<CondSumKind>();
  if (type.IsSubclassOf(QuaxValueClass())) return ValueKindOf(type);
  if (type.IsSubclassOf(ModuleClass())) return MakeRc<ModuleKind>(type);
  if (const auto method = py::UnbindMethod(value);
      method && ModuleClass().HasInstance(method->second))
    return Only<MethodKind>();
  if (type.is_native()) return nullptr;
  if (const Opaque registered = Registry().Find(ToOpaque(type)))
    return Rc(registered.As<NodeKind>());
  return value.As<py::Tuple>() ? MakeRc<NamedTupleKind>(type) : nullptr;
}

Rc<const NodeKind> NodeKindFor(const Opaque& tree_class) {
  if (const auto* kind = tree_class.As<NodeKind>()) return Rc(kind);
  if (const auto* kind = tree_class.As<quax::ValueClass>())
    return ValueKindOf(ClassFor(*kind));
  return Only<CondSumKind>();
}

void RegisterNode(const Value& node_class, Value flatten, Value unflatten) {
  Registry().Register(
      ToOpaque(node_class),
      Opaque(MakeRc<RegisteredKind>(CheckedClass(node_class),
                                    std::move(flatten), std::move(unflatten))));
}

void RegisterDataclass(const Value& node_class,
                       std::vector<std::string> data_fields,
                       std::vector<std::string> meta_fields) {
  Registry().Register(ToOpaque(node_class),
                      Opaque(MakeRc<DataclassKind>(CheckedClass(node_class),
                                                   std::move(data_fields),
                                                   std::move(meta_fields))));
}

const py::Class& TreePartialClass() {
  static const py::Class& type = py::Class::Native("Partial").Construct(
      "Partial(func, /, *args, **kwargs)", [](const py::Bound& args) {
        return MakeRc<TreePartial>(args[0], args[1], args[2]);
      });
  return type;
}

}  // namespace tracespec::bindings
