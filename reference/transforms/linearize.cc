#include "reference/transforms/linearize.h"

#include "reference/compiler/passes.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/shortcuts/gradient_trace.h"
#include "reference/transforms/linear_map.h"
#include "reference/transforms/outcome.h"

namespace tracespec {
namespace {

using Origin = LinearMap::Definition::Origin;

template <typename Trace>
ValueAndMap RunLinearize(std::string_view transform, Origin origin,
                         const FlatCall& call, bool has_aux) {
  const bool applies = origin == Origin::kLinearize;
  const Types input_types = TypesOf(call.leaves());
  const Mask has_input = HaveTangents(input_types);
  Trace trace({transform, call.function().opaque()},
              applies ? LinearUse::kApply : LinearUse::kTranspose);
  const Tree result =
      trace.Run([&] { return call(trace.Inputs(call.leaves(), has_input)); });
  const Outcome outcome(call.function(), result, has_aux,
                        Rule::kGradAuxNotPair);
  auto [values, has_output, linear] = trace.Finish(outcome.value.leaves);

  const auto map =
      LinearMap::Definition::For(origin, call, outcome.value.structure);
  // The backward pass skips dead code by itself.
  map->program = applies ? DceWithRules(*linear.program) : linear.program;
  map->is_eager = &CurrentTrace() == &EvalTrace();
  const auto derivative_types = [&](Types types) {
    for (Type& type : types)
      type = applies ? type->Tangent() : CotangentOfPrimal(type);
    return types;
  };
  map->input_types = derivative_types(input_types);
  map->has_input = has_input;
  map->output_types = derivative_types(TypesOf(values));
  map->has_output = std::move(has_output);
  return {outcome.value.structure.Unflatten(values),
          Function(MakeRc<LinearMap>(map, std::move(linear.captured))),
          outcome.Aux(trace)};
}

template <typename Trace = LinearizeTrace>
ValueAndMap LinearizeCall(std::string_view transform, Origin origin,
                          const FlatCall& call, bool has_aux) {
  return LeakCheckScope::Around(
      [&] { return RunLinearize<Trace>(transform, origin, call, has_aux); });
}

}  // namespace

ValueAndMap Linearize(const Function& f, std::vector<Tree> primals,
                      bool has_aux) {
  RequireCallable("linearize", f);
  const Arguments arguments = {std::move(primals)};
  return LinearizeCall("linearize", Origin::kLinearize,
                       FlatCall(f, arguments, Rule::kGradArgNotArray), has_aux);
}

ValueAndMap Vjp(std::string_view transform, const FlatCall& call,
                bool has_aux) {
  return LinearizeCall<GradientTrace>(transform, Origin::kVjp, call, has_aux);
}

ValueAndMap Vjp(const Function& f, std::vector<Tree> primals, bool has_aux) {
  RequireCallable("vjp", f);
  const Arguments arguments = {std::move(primals)};
  return LinearizeCall("vjp", Origin::kVjp,
                       FlatCall(f, arguments, Rule::kGradArgNotArray), has_aux);
}

}  // namespace tracespec
