// Functions with rules of their own.

#include "python/native/define.h"
#include "reference/custom/closures.h"
#include "reference/custom/custom_jvp.h"
#include "reference/custom/custom_vjp.h"
#include "reference/custom/custom_vmap.h"
#include "reference/custom/implicit.h"

namespace tracespec::python {
namespace {

template <typename Custom>
Function MakeCustom(Function f, std::vector<int64_t> nondiff_argnums,
                    std::vector<std::string> nondiff_argnames) {
  return Function(
      MakeRc<Custom>(f, NondiffOptions{nondiff_argnums, nondiff_argnames}));
}

// It was made as a mutable object, and only the handle sees it as const.
template <typename Custom>
Custom& CustomIn(nb::handle self) {
  return const_cast<Custom&>(ObjectIn<Custom>(self));
}

}  // namespace

void DefCustom(nb::module_& module) {
  Def(module, "custom_jvp", MakeCustom<CustomJvpFunction>);
  Def(module, "defjvp",
      [](nb::handle self, Function rule, bool symbolic_zeros) {
        CustomIn<CustomJvpFunction>(self).defjvp(rule, symbolic_zeros);
      });
  Def(module, "defjvps", [](nb::handle self, nb::handle given) {
    std::vector<Function> rules;
    for (const nb::handle rule : given)
      rules.push_back(rule.is_none() ? Function() : ToFunction(rule));
    CustomIn<CustomJvpFunction>(self).defjvps(std::move(rules));
  });
  Def(module, "zero_from_primal", ZeroFromPrimal);

  Def(module, "custom_vjp", MakeCustom<CustomVjpFunction>);
  Def(module, "defvjp",
      [](nb::handle self, Function forward, Function backward,
         bool symbolic_zeros, bool with_logs, bool optimize_remat,
         bool with_accums, bool generic_batching) {
        CustomIn<CustomVjpFunction>(self).defvjp(
            {forward, backward, symbolic_zeros, with_logs, optimize_remat,
             with_accums, generic_batching});
      });
  Def(module, "defremat",
      [](nb::handle self, Function forward, Function recompute,
         Function backward, bool with_logs, bool generic_batching) {
        CustomIn<CustomVjpFunction>(self).defremat(
            {.forward = forward,
             .backward = backward,
             .with_logs = with_logs,
             .generic_batching = generic_batching,
             .recompute = recompute});
      });
  Def(module, "custom_vmap",
      [](Function f) { return Function(MakeRc<CustomVmapFunction>(f)); });
  Def(module, "def_vmap", [](nb::handle self, Function rule) {
    CustomIn<CustomVmapFunction>(self).def_vmap(rule);
  });
  Def(module, "sequential_vmap", SequentialVmap);
  Def(module, "custom_gradient", CustomGradient);
  Def(module, "function_as_leaf",
      [](Function f) { return MakeLeaf(f.opaque()); });
  Def(module, "closure_convert", [](Function f, Trees examples) -> nb::object {
    const auto [function, captured] = ClosureConvert(f, examples);
    return nb::make_tuple(
        Write(function),
        FromTree(Tree::List({captured.begin(), captured.end()})));
  });
  Def(module, "custom_root", CustomRoot);
  Def(module, "custom_linear_solve",
      [](Function matvec, Tree b, Function solve, nb::handle transpose_solve,
         bool symmetric, bool has_aux) {
        return CustomLinearSolve(
            matvec, b, solve,
            {transpose_solve.is_none() ? Function()
                                       : ToFunction(transpose_solve),
             symmetric, has_aux});
      });
  Def(module, "primal_value", [](nb::handle primal) {
    return ObjectIn<CustomVjpPrimal>(primal).value;
  });
  Def(module, "is_perturbed", [](nb::handle primal) {
    return ObjectIn<CustomVjpPrimal>(primal).perturbed;
  });
}

}  // namespace tracespec::python
