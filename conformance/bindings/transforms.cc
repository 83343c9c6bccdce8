// jax.jit, grad, vmap and the other transforms.

#include "conformance/bindings/functions.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "conformance/language/callables.h"
#include "reference/core/format.h"
#include "reference/transforms/grad.h"
#include "reference/transforms/jit.h"
#include "reference/transforms/linear.h"
#include "reference/transforms/vmap.h"

namespace tracespec::bindings {
namespace {

class JaxprObject final : public py::Object {
 public:
  explicit JaxprObject(Jaxpr jaxpr) : jaxpr_(std::move(jaxpr)) {}

  const py::Class& type() const override {
    static const py::Class& type =
        py::Class::Native("ClosedJaxpr")
            .Property("in_avals",
                      [](const Value& self) {
                        return Avals(self, &Program::input_types);
                      })
            .Property("out_avals",
                      [](const Value& self) {
                        return Avals(self, &Program::output_types);
                      })
            .Unbuilt(
                "consts constvars effects eqns invars jaxpr literals outvars "
                "pretty_print");
    return type;
  }
  std::string Repr() const override { return jaxpr_.ToString(); }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(jaxpr_.closure.program);
  }

 private:
  static Value Avals(const Value& self, Types (Program::*types)() const) {
    std::vector<Value> avals;
    for (const Type& type :
         (*self.As<JaxprObject>()->jaxpr_.closure.program.*types)())
      avals.push_back(FromType(type));
    return py::MakeList(std::move(avals));
  }

  Jaxpr jaxpr_;
};

Value ToShapeDtypeStructs(const Tree& types) {
  return FromTree(MapLeaves(types, [](const Tree& leaf) {
    if (leaf.As<Type>()->composite())
      return ToOpaque(FromType(*leaf.As<Type>()));
    return ToOpaque(
        MakeRc<TypeObject>(*leaf.As<Type>(), ShapeDtypeStructClass()));
  }));
}

void AddStaging(py::Module& jax) {
  jax.Def(
      "jit(fun=?, /, *, static_argnums=None, static_argnames=None, "
      "donate_argnums=None, donate_argnames=None, keep_unused=False, "
      "inline=False)",
      [](const py::Bound& args) {
        const JitOptions options = {
            ToIntegers(args[1], "static_argnums"), ToStrings(args[2]),
            ToIntegers(args[3], "donate_argnums"), ToStrings(args[4])};
        const auto jit = [options](const py::Bound& given) {
          return FromFunction(Jit(ToFunction(given[0]), options), given[0]);
        };
        return args[0].is_absent() ? py::MakeFunction("jit(fun, /)", jit)
                                   : jit(args);
      });

  jax.Def("make_jaxpr(fun, static_argnums=(), *, return_shape=False)",
          [](const py::Bound& args) {
            const Function f = ToFunction(args[0]);
            RequireCallable("make_jaxpr", f);
            const std::vector<int64_t> statics =
                ToIntegers(args[1], "static_argnums");
            // It passes on untouched the same arguments.
            const Function jitted = Jit(f, {statics});
            return py::MakeRawFunction(
                f.name(), [=, with_shape = py::IsTrue(args[2])](
                              const py::Arguments& arguments) {
                  const Jaxpr jaxpr = MakeJaxpr(
                      f, ToArguments(arguments, jitted.callable().get()),
                      statics);
                  const Value printed = MakeRc<JaxprObject>(jaxpr);
                  return with_shape
                             ? py::MakeTuple(
                                   {printed, ToShapeDtypeStructs(jaxpr.result)})
                             : printed;
                });
          });

  jax.Def("eval_shape(fun, /, *args, **kwargs)", [](const py::Bound& args) {
    return ToShapeDtypeStructs(EvalShape(
        ToFunction(args[0]), ToArguments({args.rest(), args.keywords()})));
  });
}

void AddDerivatives(py::Module& jax) {
  const auto add = [&](const char* name,
                       Function (*transform)(Function, GradOptions),
                       bool takes_allow_int) {
    jax.Def(
        Format("{}(fun, argnums=0, has_aux=False, holomorphic=False{})", name,
               takes_allow_int ? ", allow_int=False" : ""),
        [=](const py::Bound& args) {
          const Value argnums = &py::TypeOf(args[1]) == &py::RangeClass()
                                    ? py::MakeTuple(py::ItemsOf(args[1]))
                                    : args[1];
          const GradOptions options = {Argnums(ToTree(argnums)),
                                       py::IsTrue(args[2]), py::IsTrue(args[3]),
                                       takes_allow_int && py::IsTrue(args[4])};
          return FromFunction(transform(ToFunction(args[0]), options), args[0]);
        });
  };
  add("grad", Grad, true);
  add("value_and_grad", ValueAndGrad, true);
  add("jacrev", Jacrev, true);
  add("jacobian", Jacrev, true);
  add("jacfwd", Jacfwd, false);
  add("hessian", Hessian, false);
}

Value Results(Value first, Value second, const Tree& aux, bool has_aux) {
  return has_aux ? py::MakeTuple({first, second, FromTree(aux)})
                 : py::MakeTuple({first, second});
}

void AddLinear(py::Module& jax) {
  jax.Def(
      "jvp(fun, primals, tangents, has_aux=False)", [](const py::Bound& args) {
        const bool has_aux = py::IsTrue(args[3]);
        const JvpResult result =
            Jvp(ToFunction(args[0]), ToTree(args[1]), ToTree(args[2]), has_aux);
        return Results(FromTree(result.value), FromTree(result.tangent),
                       result.aux, has_aux);
      });
  using Transform = ValueAndMap (*)(const Function&, std::vector<Tree>, bool);
  for (const auto& [name, transform] :
       {std::pair<const char*, Transform>("linearize", Linearize),
        {"vjp", Vjp}}) {
    jax.Def(Format("{}(fun, *primals, has_aux=False)", name),
            [=](const py::Bound& args) {
              const bool has_aux = py::IsTrue(args[2]);
              const ValueAndMap result =
                  transform(ToFunction(args[0]), ToTrees(args.rest()), has_aux);
              return Results(FromTree(result.value), FromFunction(result.map),
                             result.aux, has_aux);
            });
  }
  jax.Def("linear_transpose(fun, *primals)", [](const py::Bound& args) {
    return FromFunction(
        LinearTranspose(ToFunction(args[0]), ToTrees(args.rest())));
  });
}

void AddVmap(py::Module& jax) {
  jax.Def("vmap(fun, in_axes=0, out_axes=0, axis_name=None, axis_size=None)",
          [](const py::Bound& args) {
            return FromFunction(
                Vmap(ToFunction(args[0]),
                     {ToTree(args[1]), ToTree(args[2]), ToAxisName(args[3]),
                      ToOptionalInteger(args[4], "axis_size")}),
                args[0]);
          });
}

}  // namespace

void InstallTransforms(py::ModuleRegistry& modules) {
  for (const auto add : {AddStaging, AddDerivatives, AddLinear, AddVmap})
    modules.Add("jax", add);
}

}  // namespace tracespec::bindings
