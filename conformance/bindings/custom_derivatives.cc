// jax.custom_jvp and jax.custom_vjp.

#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/custom/custom_jvp.h"
#include "reference/custom/custom_vjp.h"

namespace tracespec::bindings {
namespace {

NondiffOptions ToNondiffOptions(const py::Bound& args) {
  return {ToIntegers(args["nondiff_argnums"], "nondiff_argnums"),
          ToStrings(args["nondiff_argnames"])};
}

// A function to which rules can be attached. `Custom` is its class in the
// reference.
template <typename Custom>
class CustomObject final : public FunctionObject {
 public:
  static Value Make(const py::Bound& args) {
    return MakeRc<CustomObject>(
        MakeRc<Custom>(ToFunction(args[0]), ToNondiffOptions(args)), args[0]);
  }

  static Custom& Of(const Value& self) {
    if (const auto* object = self.As<CustomObject>()) return object->custom_;
    throw TypeError(Format("a rule is attached to a {}", py::TypeNameOf(self)));
  }

  CustomObject(const Rc<Custom>& custom, Value wrapped)
      : FunctionObject(Function(custom), std::move(wrapped)),
        custom_(*custom) {}

  static const py::Class& Class();
  const py::Class& type() const override { return Class(); }
  // As in JAX, it does not become a method.
  Value BindTo(const Value&, const py::Class&) const override { return *this; }

 private:
  Custom& custom_;  // The base class owns it.
};

template <>
const py::Class& CustomObject<CustomJvpFunction>::Class() {
  static const py::Class& type =
      py::Class::Native("jax.custom_jvp")
          .Construct("custom_jvp(fun, nondiff_argnums=(), nondiff_argnames=())",
                     Make)
          .Method("defjvp(self, jvp, symbolic_zeros=False)",
                  [](const py::Bound& args) {
                    Of(args[0]).defjvp(ToFunction(args[1]),
                                       py::IsTrue(args[2]));
                    return args[1];
                  })
          .Method("defjvps(self, *jvps)",
                  [](const py::Bound& args) {
                    std::vector<Function> rules;
                    for (const Value& rule : args.rest())
                      rules.push_back(rule.is_none() ? Function()
                                                     : ToFunction(rule));
                    Of(args[0]).defjvps(std::move(rules));
                    return Value();
                  })
          .Unbuilt("f fun jvp jvp_fun nondiff_argnums");
  return type;
}

template <>
const py::Class& CustomObject<CustomVjpFunction>::Class() {
  static const py::Class& type =
      py::Class::Native("jax.custom_vjp")
          .Construct("custom_vjp(fun, nondiff_argnums=(), nondiff_argnames=())",
                     Make)
          .Method(
              "defvjp(self, fwd, bwd, symbolic_zeros=False)",
              [](const py::Bound& args) {
                Of(args[0]).defvjp({ToFunction(args[1]), ToFunction(args[2]),
                                    py::IsTrue(args[3])});
                return Value();
              })
          .Method(
              "defvjp_with_logs(self, fwd, bwd, symbolic_zeros=False)",
              [](const py::Bound& args) {
                Of(args[0]).defvjp({ToFunction(args[1]), ToFunction(args[2]),
                                    py::IsTrue(args[3]), /*with_logs=*/true});
                return Value();
              })
          .Unbuilt("bwd fun fwd nondiff_argnums");
  return type;
}

}  // namespace

void InstallCustomDerivatives(py::ModuleRegistry& modules) {
  for (const char* name : {"jax", "jax.custom_derivatives"}) {
    modules.Add(name, [](py::Module& module) {
      module.Set("custom_jvp", CustomObject<CustomJvpFunction>::Class())
          .Set("custom_vjp", CustomObject<CustomVjpFunction>::Class());
    });
  }
  modules.Add("jax.custom_derivatives", [](py::Module& module) {
    module.Set("SymbolicZero", ZeroObject::Class());
    module.Def(
        "zero_from_primal(val, symbolic_zeros=False)",
        [](const py::Bound& args) {
          return FromTree(ZeroFromPrimal(ToTree(args[0]), py::IsTrue(args[1])));
        });
  });
}

}  // namespace tracespec::bindings
