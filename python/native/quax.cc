// A program's Quax Values and rules, as the reference's.

#include <variant>

#include "python/native/define.h"
#include "python/native/programs.h"
#include "reference/examples/unitful.h"
#include "reference/quax/quaxify.h"
#include "reference/quax/value_struct.h"

namespace tracespec::python {
namespace {

using quax::internal::StructClass;

constinit const Imported kBindingProblem("_api.callables", "binding_problem"),
    kNameOfRule("_api.callables", "name_of"),
    kOwnDefault("_api.quax_values", "own_default"),
    kMaterialise("_api.quax_values", "call_materialise");

Rc<quax::RuleTable> FreshRules() {
  auto table = MakeRc<quax::RuleTable>();
  examples::RegisterUnitfulRules(*table);
  return table;
}

// It is never destroyed, since Python may be gone by then.
Rc<quax::RuleTable>& QuaxRules() {
  static auto& table = *new Rc(FreshRules());
  return table;
}

class PythonRuleBody : public quax::RuleBody, public BackedByPython {
 public:
  using BackedByPython::BackedByPython;

  std::string Repr() const final {
    return InPython([&] { return ToText(kNameOfRule(self())); });
  }
  void VisitChildren(ChildVisitor& visit) const final { visit(held()); }
};

// A function given to quax.register.
class RegisteredRule final : public PythonRuleBody {
 public:
  using PythonRuleBody::PythonRuleBody;

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    return InPython([&] {
      const nb::tuple positional = FromTrees(operands);
      const nb::object keywords = PrimitiveAndParams(primitive)[1];
      try {
        return ToTree(self()(*positional, **keywords));
      } catch (const nb::python_error& error) {
        if (!error.matches(PyExc_TypeError)) throw;
        const nb::object problem =
            kBindingProblem(self(), positional, keywords);
        if (problem.is_none()) throw;
        quax::RejectRuleParams(*this, primitive, ToText(problem));
      }
    });
  }
};

// A class's `default(primitive, values, params)`.
class DefaultRule final : public PythonRuleBody {
 public:
  using PythonRuleBody::PythonRuleBody;

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    return InPython([&] {
      const nb::object pair = PrimitiveAndParams(primitive);
      return ToTree(self()(pair[0], FromTrees(operands), pair[1]));
    });
  }

  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const DefaultRule*>(&other);
    return that && self().is(that->self());
  }
};

// There is one for each class, so it equals only itself.
class PythonValueClass final : public quax::ValueClass, public BackedByPython {
 public:
  PythonValueClass(nb::handle type, const quax::ValueClass& native_base)
      : BackedByPython(type), native_base_(native_base) {}

  Type Aval(const Tree& value) const override {
    return InPython([&] { return ToType(FromTree(value).attr("aval")()); });
  }

  Array Materialise(const Tree& value) const override {
    return InPython([&] {
      const nb::object rule =
          FromText(InfoOf(Rule::kQuaxMaterialiseRefuses).id);
      return python::ToArray(kMaterialise(FromTree(value), rule),
                             "materialise");
    });
  }

  Rc<const quax::RuleBody> default_rule() const override {
    return InPython([&]() -> Rc<const quax::RuleBody> {
      const nb::object own = kOwnDefault(self());
      return own.is_none() ? nullptr : MakeRc<DefaultRule>(own);
    });
  }

  bool Includes(const ValueClass& other) const override {
    const auto* that = dynamic_cast<const PythonValueClass*>(&other);
    return that && InPython([&] {
             return PyType_IsSubtype(
                        reinterpret_cast<PyTypeObject*>(that->self().ptr()),
                        reinterpret_cast<PyTypeObject*>(self().ptr())) != 0;
           });
  }

  const quax::Value& prototype() const override {
    return native_base_.prototype();
  }
  std::string Repr() const override { return held()->Repr(); }
  void VisitChildren(ChildVisitor& visit) const override { visit(held()); }

 private:
  const quax::ValueClass& native_base_;
};

template <typename T>
nb::object NativeValueClass() {
  return MakeLeaf(Opaque(Rc(&StructClass<T>::Get())));
}

// (whether it takes arrays, the classes of Value that it takes)
quax::Pattern ToPattern(nb::handle parts) {
  quax::Pattern pattern = {.arrays = IsTrue(parts[0]),
                           .numbers = IsTrue(parts[1])};
  for (const nb::handle type : parts[2])
    pattern.classes.emplace_back(&ObjectIn<quax::ValueClass>(type));
  return pattern;
}

void RegisterRule(std::string primitive, nb::handle function,
                  nb::handle patterns, nb::handle rest, int64_t precedence) {
  quax::DispatchRule rule = {.precedence = precedence,
                             .body = MakeRc<RegisteredRule>(function)};
  for (const nb::handle pattern : patterns)
    rule.parameters.push_back(ToPattern(pattern));
  if (!rest.is_none()) rule.rest = ToPattern(rest);
  QuaxRules()->Register(primitive, std::move(rule));
}

// The function may hold Values too, so it is passed along with its arguments.
nb::object CallQuaxified(nb::handle f, Tree filter_spec, nb::handle positional,
                         nb::handle keywords) {
  const Arguments call = {{ToTree(f), ToTree(positional), ToTree(keywords)}};
  if (!quax::ContainsValue(Tree::Tuple(call.positional)))
    return f(*positional, **keywords);
  const Function apply(ToFunction(f).name(), [](const Arguments& in) {
    return InPython([&] {
      return ToTree(FromTree(in[0])(*FromTree(in[1]), **FromTree(in[2])));
    });
  });
  const Tree filter = MapLeaves(filter_spec, [](const Tree& leaf) {
    const nb::object object = FromTree(leaf);
    return PyCallable_Check(object.ptr()) ? Tree(ToFunction(object).opaque())
                                          : leaf;
  });
  return FromTree(quax::Quaxify(apply, {filter, QuaxRules()})(call));
}

void DefValues(nb::module_& module) {
  Def(module, "value_class", NativeValueClass<quax::Value>);
  Def(module, "array_value_class", NativeValueClass<quax::ArrayValue>);
  Def(module, "make_value_class", [](nb::handle type, bool is_array_value) {
    return MakeLeaf(Opaque(MakeRc<PythonValueClass>(
        type, is_array_value ? StructClass<quax::ArrayValue>::Get()
                             : StructClass<quax::Value>::Get())));
  });
  Def(module, "aval_of", quax::AvalOf);
  Def(module, "materialise", quax::Materialise);
  Def(module, "reject_abstract",
      [](std::string class_name, std::vector<std::string> methods) {
        quax::RejectAbstract(class_name, methods);
      });
  Def(module, "reject_assignment",
      [](std::string class_name, std::string field) {
        quax::RejectAssignment(class_name, field);
      });
  Def(module, "reject_operator", [](std::string description, Tree value) {
    quax::RejectOperator(description, value);
  });
}

void DefUnitful(nb::module_& module) {
  Def(module, "unitful_class", NativeValueClass<examples::Unitful>);
  Def(module, "make_units", [](nb::handle powers) {
    examples::Units units;
    for (const nb::handle pair : powers)
      units.powers.emplace_back(ToOpaque(pair[0]), ToDouble(pair[1]));
    return MakeLeaf(Box(units));
  });
  Def(module, "powers_in", [](nb::handle units) -> nb::object {
    nb::dict powers;
    for (const auto& [dimension, power] :
         ObjectIn<Boxed<examples::Units>>(units).value.powers)
      powers[FromOpaque(dimension)] = power;
    return powers;
  });
}

}  // namespace

void DefQuax(nb::module_& module) {
  DefValues(module);
  DefUnitful(module);
  Def(module, "register_rule", RegisterRule);
  Def(module, "forget_rules", [] { QuaxRules() = FreshRules(); });
  Def(module, "call_quaxified", CallQuaxified);
}

}  // namespace tracespec::python
