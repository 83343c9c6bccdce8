// quax.quaxify and quax.register.

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/equinox.h"
#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/primitives.h"
#include "conformance/bindings/quax_values.h"
#include "conformance/language/annotations.h"
#include "conformance/language/callables.h"
#include "conformance/language/interpreter.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/examples/unitful.h"
#include "reference/quax/quaxify.h"

namespace tracespec::bindings {
namespace {

// Each run of a program has its own.
struct Rules {
  Rules() { examples::RegisterUnitfulRules(*table); }

  Rc<quax::RuleTable> table = MakeRc<quax::RuleTable>();
};

const Rc<quax::RuleTable>& CurrentRules() {
  return py::Interpreter::Current().State<Rules>().table;
}

const py::Class& ArrayLikeClass() {
  static const py::Class& type = py::Class::Native("jaxtyping.ArrayLike")
                                     .InstanceCheck([](const Value& value) {
                                       return value.As<ArrayObject>() ||
                                              value.is_real() ||
                                              value.As<py::Complex>();
                                     });
  return type;
}

quax::Pattern ToPattern(const Value& annotation) {
  quax::Pattern anything = {true, {ToValueClass(QuaxValueClass())}};
  if (annotation.is_absent()) return anything;
  quax::Pattern pattern;
  for (const Value& alternative : py::AlternativesOf(annotation)) {
    const py::Class* type = alternative.As<py::Class>();
    if (type == &py::AnyClass() || type == &py::ObjectClass()) return anything;
    pattern.arrays |= type == &ArrayLikeClass() || type == &JaxArrayClass();
    if (type && type->IsSubclassOf(QuaxValueClass()))
      pattern.classes.push_back(ToValueClass(*type));
  }
  if (!pattern.arrays && pattern.classes.empty())
    throw Unsupported(
        Format("a Quax rule for operands of type {}", py::ReprOf(annotation)));
  return pattern;
}

class ProgramRule final : public quax::RuleBody {
 public:
  ProgramRule(Value function, py::Signature signature)
      : function_(std::move(function)), signature_(std::move(signature)) {}

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    const std::vector<Value> positional = FromTrees(operands);
    const std::vector<py::Keyword> keywords = ParamsOf(primitive);
    std::vector<Value> bound;
    if (const auto failure = signature_.Bind({positional, keywords}, bound))
      quax::RejectRuleParams(*this, primitive, failure->message);
    return ToTree(py::Call(function_, {positional, keywords}));
  }
  std::string Repr() const override { return py::CallableName(function_); }

 private:
  Value function_;
  py::Signature signature_;
};

// A parameter with a default gives a second rule, without it.
void Register(const std::string& primitive, const Value& function,
              int64_t precedence) {
  const std::optional<py::Signature> signature = py::SignatureOf(function);
  if (!signature)
    throw TypeError(Format("a Quax rule must be a function, but is a {}",
                           py::TypeNameOf(function)));
  quax::DispatchRule rule = {.precedence = precedence,
                             .body = MakeRc<ProgramRule>(function, *signature)};
  for (const py::Parameter& parameter : signature->parameters) {
    if (parameter.kind == py::ParameterKind::kVarPositional)
      rule.rest = ToPattern(parameter.annotation);
    if (!parameter.is_positional()) continue;
    if (parameter.is_optional) CurrentRules()->Register(primitive, rule);
    rule.parameters.push_back(ToPattern(parameter.annotation));
  }
  CurrentRules()->Register(primitive, std::move(rule));
}

Tree ToFilter(const Value& filter_spec) {
  return MapLeaves(ToTree(filter_spec), [](const Tree& leaf) {
    return leaf.As<Opaque>() && py::IsCallable(FromTree(leaf))
               ? Tree(ToFunction(FromTree(leaf)).opaque())
               : leaf;
  });
}

// The function may hold Values too, so it is passed along with its arguments.
Value CallQuaxified(const py::Bound& args) {
  const Value f = py::GetAttribute(args[0], "fn");
  const Arguments call = {ToTrees(std::vector{f, args[1], args[2]})};
  if (!quax::ContainsValue(Tree::Tuple(call.positional)))
    return py::Call(f, {args.rest(), args.keywords()});
  const Function apply(ToFunction(f).name(), [](const Arguments& in) {
    const std::vector<Value> parts = FromTrees(in.positional);
    return ToTree(py::Call(
        parts[0],
        {py::ItemsOf(parts[1]), py::KeywordsOf(*parts[2].As<py::Dict>())}));
  });
  return FromTree(
      quax::Quaxify(apply, {ToFilter(py::GetAttribute(args[0], "filter_spec")),
                            CurrentRules()})(call));
}

// What quaxify returns. It is a Module, so that another quaxify can find the
// Values in its function.
class QuaxifiedObject final : public ModuleInstance {
 public:
  QuaxifiedObject(const Value& f, const Value& filter_spec)
      : ModuleInstance(Class()) {
    RequireCallable("quaxify", ToFunction(f));
    attributes().Set("fn", f);
    attributes().Set("filter_spec", filter_spec);
    attributes().Set("__wrapped__", f);
    attributes().Set("__name__", py::MakeString(ToFunction(f).name()));
  }

  Value BindTo(const Value& instance, const py::Class&) const override {
    return py::BindMethod(*this, instance);
  }
  std::optional<py::Signature> GetSignature() const override {
    return py::SignatureOf(py::GetAttribute(*this, "fn"));
  }
  Rc<const Counted>* attachment() const override { return &attachment_; }
  void VisitChildren(ChildVisitor& visit) const override {
    ModuleInstance::VisitChildren(visit);
    visit(attachment_);
  }

 private:
  static const py::Class& Class() {
    static const py::Class& type =
        DeclareFields(py::Class::Native("Quaxified", &ModuleClass()),
                      {"fn", "filter_spec"})
            .Method("__call__(self, /, *args, **kwargs)", CallQuaxified);
    return type;
  }

  mutable Rc<const Counted> attachment_;
};

}  // namespace

void InstallQuax(py::ModuleRegistry& modules) {
  modules.Add("quax", [](py::Module& module) {
    module.Set("Value", QuaxValueClass())
        .Set("ArrayValue", QuaxArrayValueClass());
    module.Def("quaxify(fn, /, filter_spec=True)", [](const py::Bound& args) {
      return MakeRc<QuaxifiedObject>(args[0], args[1]);
    });
    module.Def(
        "register(primitive, /, *, precedence=0)", [](const py::Bound& args) {
          return py::MakeFunction(
              "register(rule, /)",
              [name = NameOfPrimitive(args[0]),
               precedence = py::ToIndex(args[1])](const py::Bound& given) {
                Register(name, given[0], precedence);
                return given[0];
              });
        });
  });
  modules.Add("jaxtyping", [](py::Module& module) {
    module.Set("ArrayLike", ArrayLikeClass()).Set("Array", JaxArrayClass());
  });
  modules.Add("jax.typing", [](py::Module& module) {
    module.Set("ArrayLike", ArrayLikeClass());
  });
}

}  // namespace tracespec::bindings
