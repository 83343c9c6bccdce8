#include "conformance/bindings/functions.h"

#include "conformance/bindings/array_object.h"
#include "conformance/language/callables.h"
#include "conformance/language/signature.h"
#include "reference/control/refs.h"
#include "reference/core/depth.h"
#include "reference/core/format.h"
#include "reference/transforms/linear.h"

namespace tracespec::bindings {
namespace {

// The arguments of a call into the program, which this keeps alive.
struct ProgramArguments {
  template <typename Convert>
  ProgramArguments(const Arguments& arguments, const Convert& convert) {
    positional.reserve(arguments.positional.size());
    for (const Tree& argument : arguments.positional)
      positional.push_back(convert(argument));
    for (const auto& [name, argument] : arguments.keywords)
      keywords.push_back({name, convert(argument)});
  }

  py::Arguments view() const { return {positional, keywords}; }

  std::vector<Value> positional;
  std::vector<py::Keyword> keywords;
};

// Carries a Tree through the binding of a call unchanged.
struct BoxedTree final : py::Object {
  explicit BoxedTree(Tree tree) : tree(std::move(tree)) {}
  const py::Class& type() const override { return py::ObjectClass(); }

  Tree tree;
};

Tree Unbox(const Value& value) {
  return value.As<BoxedTree>() ? value.As<BoxedTree>()->tree : ToTree(value);
}

// Only a plain tuple is opened: it can be rebuilt without any harm.
Tree ToUntouched(const Value& value) {
  const auto* tuple = value.As<py::Tuple>();
  if (!tuple || tuple->named_class()) return ToLeaf(value);
  const DepthGuard depth;
  std::vector<Tree> items;
  items.reserve(tuple->items().size());
  for (const Value& item : tuple->items()) items.push_back(ToUntouched(item));
  return Tree::Tuple(std::move(items));
}

class ProgramFunction final : public Callable {
 public:
  explicit ProgramFunction(Value value) : value_(std::move(value)) {}

  Tree Call(const Arguments& arguments) const override {
    return ToTree(
        py::Call(value_, ProgramArguments(arguments, FromTree).view()));
  }

  bool is_callable() const override { return py::IsCallable(value_); }

  std::string Repr() const override {
    if (const auto* partial = value_.As<py::Partial>())
      return ToFunction(partial->function).name();
    if (!is_callable()) return ToOpaque(value_)->Repr();
    const Value name = py::GetAttributeOrAbsent(value_, kName);
    return name.As<py::String>() ? py::ToText(name) : py::TypeNameOf(value_);
  }

  std::string TypeName() const override { return py::TypeNameOf(value_); }

  std::optional<Signature> signature() const override {
    const std::optional<py::Signature> own = py::SignatureOf(value_);
    if (!own) return std::nullopt;
    Signature converted;
    for (const py::Parameter& parameter : own->parameters) {
      if (parameter.is_positional())
        converted.positional.push_back(parameter.name.text());
      if (parameter.kind == py::ParameterKind::kKeywordOnly)
        converted.keyword_only.push_back(parameter.name.text());
      converted.takes_more_positional |=
          parameter.kind == py::ParameterKind::kVarPositional;
      converted.takes_more_keywords |=
          parameter.kind == py::ParameterKind::kVarKeyword;
    }
    return converted;
  }

  std::optional<std::vector<Tree>> BindToPositions(
      const Arguments& arguments, std::string& problem) const override {
    // As in JAX, a partial's parameters are not looked at.
    const std::optional<py::Signature> own =
        value_.As<py::Partial>() ? std::nullopt : py::SignatureOf(value_);
    if (!own) return Callable::BindToPositions(arguments, problem);
    std::vector<Value> bound;
    const ProgramArguments boxed(arguments, [](const Tree& tree) {
      return Value(MakeRc<BoxedTree>(tree));
    });
    if (const std::optional<py::BindFailure> failure =
            own->Bind(boxed.view(), bound)) {
      problem = "it " + failure->message;
      return std::nullopt;
    }
    for (const py::Keyword& keyword : boxed.keywords) {
      const int index = own->IndexOf(keyword.name);
      if (index >= 0 && own->parameters[index].is_positional()) continue;
      problem = Format(
          "'{}' is keyword-only, so it has no position among the primals",
          keyword.name.text());
      return std::nullopt;
    }
    std::vector<Tree> positional;
    for (size_t i = 0; i < bound.size(); ++i) {
      if (own->parameters[i].is_positional())
        positional.push_back(Unbox(bound[i]));
      if (own->parameters[i].kind != py::ParameterKind::kVarPositional)
        continue;
      for (const Value& item : py::ItemsOf(bound[i]))
        positional.push_back(Unbox(item));
    }
    return positional;
  }

  // The cache goes with the program's function, which outlives this wrapper.
  Rc<const Counted>& trace_cache() const override {
    Rc<const Counted>* attached =
        value_.object() ? value_.object()->attachment() : nullptr;
    return attached ? *attached : Callable::trace_cache();
  }

  void VisitChildren(ChildVisitor& visit) const override {
    Callable::VisitChildren(visit);
    value_.Visit(visit);
  }

 private:
  static inline const py::Name kName = "__name__";

  Value value_;
};

}  // namespace

Function ToFunction(Value value) {
  return Function(MakeRc<ProgramFunction>(std::move(value)));
}

Arguments ToArguments(const py::Arguments& arguments, const Callable* callee) {
  Arguments converted;
  const size_t count = arguments.positional.size();
  converted.positional.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    converted.positional.push_back((callee && callee->IsStatic(i, count)
                                        ? ToUntouched
                                        : ToTree)(arguments.positional[i]));
  }
  for (const auto& [name, value] : arguments.keywords) {
    converted.keywords.emplace_back(
        name.text(), (callee && callee->IsStatic(name.text()) ? ToUntouched
                                                              : ToTree)(value));
  }
  return converted;
}

const py::Class& FunctionObject::type() const {
  static const py::Class& type =
      py::Class::Native("function")
          .Method("with_refs(self, *refs)",
                  [](const py::Bound& args) {
                    return FromFunction(
                        WithRefs(args[0].As<FunctionObject>()->function(),
                                 ToTrees(args.rest())));
                  })
          .Property("with_logs",
                    [](const Value& self) {
                      return FromFunction(
                          WithLogs(self.As<FunctionObject>()->function()));
                    })
          .Property("structured_residuals",
                    [](const Value& self) {
                      return FromTree(StructuredResiduals(
                          self.As<FunctionObject>()->function()));
                    })
          .Unbuilt("clear_cache eval_shape lower trace");
  return type;
}

Value FunctionObject::Invoke(const py::Arguments& arguments) {
  const DepthGuard depth;
  SmallVector<Array, 4> arrays;
  for (const Value& value : arguments.positional) {
    const auto* object = value.As<ArrayObject>();
    if (!object || object->is_host()) break;
    arrays.push_back(object->array());
  }
  if (arrays.size() == arguments.positional.size() &&
      arguments.keywords.empty()) {
    if (const std::optional<Tree> result = function_->TryCall(arrays))
      return FromTree(*result);
  }
  return FromTree(
      function_(ToArguments(arguments, function_.callable().get())));
}

Value FunctionObject::FindAttribute(py::Name name) const {
  static const py::Name kName = "__name__", kDoc = "__doc__",
                        kWrapped = "__wrapped__";
  if (name == kName) return py::MakeString(function_.name());
  if (name == kDoc) return py::GetAttributeOrAbsent(wrapped_, name);
  return name == kWrapped ? wrapped_ : py::Object::FindAttribute(name);
}

Value FunctionObject::BindTo(const Value& instance, const py::Class&) const {
  return py::BindMethod(*this, instance);
}

std::string FunctionObject::Repr() const {
  return Format("<transformed function {}>", function_.name());
}

void FunctionObject::VisitChildren(ChildVisitor& visit) const {
  visit(function_.callable());
  wrapped_.Visit(visit);
  visit(attachment_);
}

}  // namespace tracespec::bindings
