// jit, the derivatives and vmap.

#include "python/native/define.h"
#include "python/native/programs.h"
#include "reference/control/refs.h"
#include "reference/jit/jit.h"
#include "reference/transforms/grad.h"
#include "reference/transforms/jvp.h"
#include "reference/transforms/linear_map.h"
#include "reference/transforms/linear_transpose.h"
#include "reference/transforms/linearize.h"
#include "reference/transforms/pullback_reports.h"
#include "reference/transforms/saved_arguments.h"
#include "reference/transforms/vmap.h"

namespace tracespec::python {
namespace {

using Integers = std::vector<int64_t>;
using Names = std::vector<std::string>;

// (jaxpr, the types of its results as a tree)
nb::object TraceToJaxpr(Function f, Integers statics, nb::handle positional,
                        nb::handle keywords) {
  // It passes on untouched the same arguments.
  const Function jitted = statics.empty() ? f : Jit(f, {statics});
  const Jaxpr jaxpr = MakeJaxpr(
      f, ToArguments(positional, keywords, jitted.callable().get()), statics);
  return nb::make_tuple(FromClosure(jaxpr.closure), FromTree(jaxpr.result));
}

void DefStaging(nb::module_& module) {
  Def(module, "jit",
      [](Function f, Integers statics, Names static_names, bool infers_static,
         Integers donated, Names donated_names, bool infers_donated,
         nb::handle placement) {
        return Jit(
            f,
            {statics, static_names, donated, donated_names, infers_static,
             infers_donated,
             placement.is_none()
                 ? nullptr
                 : ObjectIn<Boxed<Rc<const JitPlacement>>>(placement).value});
      });
  Def(module, "make_jaxpr", TraceToJaxpr);
  Def(module, "eval_shape",
      [](Function f, nb::handle positional, nb::handle keywords) {
        return EvalShape(f, ToArguments(positional, keywords));
      });
  Def(module, "require_callable",
      [](std::string transform, Function f) { RequireCallable(transform, f); });
}

template <Function (*kTransform)(Function, GradOptions)>
Function Derivative(Function f, Tree argnums, bool has_aux, bool holomorphic,
                    bool allow_int) {
  return kTransform(f, {Argnums(argnums), has_aux, holomorphic, allow_int});
}

// (value, linear map, aux)
template <ValueAndMap (*kTransform)(const Function&, Trees, bool)>
nb::object Linearized(Function f, Trees primals, bool has_aux) {
  const ValueAndMap result = kTransform(f, std::move(primals), has_aux);
  return nb::make_tuple(FromTree(result.value), FromFunction(result.map),
                        FromTree(result.aux));
}

void DefDerivatives(nb::module_& module) {
  Def(module, "grad", Derivative<Grad>);
  Def(module, "value_and_grad", Derivative<ValueAndGrad>);
  Def(module, "jacfwd", Derivative<Jacfwd>);
  Def(module, "jacrev", Derivative<Jacrev>);
  Def(module, "hessian", Derivative<Hessian>);
  Def(module, "jvp", [](Function f, Tree primals, Tree tangents, bool has_aux) {
    const JvpResult result = Jvp(f, primals, tangents, has_aux);
    return Tree::Tuple({result.value, result.tangent, result.aux});
  });
  Def(module, "linearize", Linearized<Linearize>);
  Def(module, "vjp", Linearized<Vjp>);
  Def(module, "linear_transpose", LinearTranspose);
  Def(module, "check_grads",
      [](Function f, Trees arguments, int64_t order, Names modes,
         std::optional<double> atol, std::optional<double> rtol, double eps) {
        CheckGrads(f, arguments, order, {modes, atol, rtol, eps});
      });
}

void DefLinearMaps(nb::module_& module) {
  Def(module, "with_refs", [](nb::handle pullback, Trees sinks) {
    return WithRefs(FunctionIn(pullback), std::move(sinks));
  });
  Def(module, "with_logs",
      [](nb::handle pullback) { return WithLogs(FunctionIn(pullback)); });
  Def(module, "structured_residuals", [](nb::handle pullback) {
    return StructuredResiduals(FunctionIn(pullback));
  });
  // (residuals, all the rest), or None for a function that is no plain map.
  Def(module, "parts_of_linear_map", [](nb::handle f) -> nb::object {
    const auto* map = ContentOf(f).AsObject<LinearMap>();
    if (!map) return nb::none();
    const LinearMap& opened = map->WithConstantsAsResiduals();
    return nb::make_tuple(Write(opened.residuals()),
                          MakeLeaf(opened.definition()));
  });
  Def(
      module, "linear_map_of_parts",
      [](Arrays residuals, nb::handle definition) {
        return LinearMap::FromParts(ToOpaque(definition), std::move(residuals));
      },
      "a linear map");
  Def(module, "jaxpr_of_linear_map", [](nb::handle f) {
    const auto* map = ContentOf(f).AsObject<LinearMap>();
    if (!map) throw Unsupported("the jaxpr of a pullback with refs or logs");
    return FromClosure({map->WithConstantsAsResiduals()
                            .definition()
                            .As<LinearMap::Definition>()
                            ->program});
  });
  Def(module, "saveable_leaves", SaveableLeaves);
  // (definition, sources, others)
  Def(module, "take_pullback_apart",
      [](nb::handle pullback, Arrays primals) -> nb::object {
        const PullbackParts parts = TakeApart(FunctionIn(pullback), primals);
        nb::list sources;
        for (const std::optional<int64_t> source : parts.sources)
          sources.append(source ? nb::object(nb::int_(*source)) : nb::none());
        return nb::make_tuple(MakeLeaf(parts.definition), nb::tuple(sources),
                              Write(parts.others));
      });
  Def(module, "put_pullback_together",
      [](nb::handle definition, std::vector<std::optional<int64_t>> sources,
         Arrays others, Trees primals) {
        return PutTogether({ToOpaque(definition), sources, others}, primals);
      });
}

}  // namespace

void DefTransforms(nb::module_& module) {
  DefStaging(module);
  DefDerivatives(module);
  DefLinearMaps(module);
  Def(module, "vmap",
      [](Function f, Tree in_axes, Tree out_axes, AxisName axis_name,
         std::optional<int64_t> axis_size, AxisNames spmd_axes) {
        return Vmap(f, {in_axes, out_axes, axis_name, axis_size, spmd_axes});
      });
}

}  // namespace tracespec::python
