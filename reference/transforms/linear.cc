#include "reference/transforms/linear.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/transforms/linear_map.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

using Origin = LinearMap::Definition::Origin;

// What a differentiated function returned.
struct Outcome {
  Outcome(const Function& f, const Tree& result, bool has_aux, Rule not_pair)
      : value(f, has_aux ? Pair(f, result, not_pair)[0] : result),
        aux(has_aux ? result[1] : Tree(), aux_arrays) {}

  static Tree Pair(const Function& f, const Tree& result, Rule not_pair) {
    if (result.is_sequence() && result.size() == 2) return result;
    Reject(not_pair, Format("has_aux is set, but {} is {}", f.DescribeResult(),
                            result.Describe()));
  }

  Tree Aux(const JvpTrace& trace) const {
    return aux.Fill(trace.Unwrap(aux_arrays).primals);
  }

  FlatResult value;
  Arrays aux_arrays;
  ArrayHoles aux;
};

Rc<LinearMap::Definition> Define(Origin origin, const FlatCall& call,
                                 const TreeDef& outputs) {
  auto map = MakeRc<LinearMap::Definition>();
  map->origin = origin;
  map->function = call.function();
  std::vector<Tree> inputs;
  for (const int64_t position : call.chosen())
    inputs.push_back(call.arguments()[position]);
  map->inputs = TreeDef(Tree::Tuple(std::move(inputs)));
  map->outputs = outputs;
  return map;
}

ValueAndMap RunLinearize(std::string_view transform, Origin origin,
                         const FlatCall& call, bool has_aux) {
  const bool applies = origin == Origin::kLinearize;
  const Types input_types = TypesOf(call.leaves());
  const Mask has_input = HaveTangents(input_types);
  LinearizeTrace trace({transform, call.function().opaque()},
                       applies ? LinearUse::kApply : LinearUse::kTranspose);
  const Tree result =
      trace.Run([&] { return call(trace.Inputs(call.leaves(), has_input)); });
  const Outcome outcome(call.function(), result, has_aux,
                        Rule::kGradAuxNotPair);
  auto [values, has_output, linear] = trace.Finish(outcome.value.leaves);

  const auto map = Define(origin, call, outcome.value.structure);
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

ValueAndMap LinearizeCall(std::string_view transform, Origin origin,
                          const FlatCall& call, bool has_aux) {
  return LeakCheckScope::Around(
      [&] { return RunLinearize(transform, origin, call, has_aux); });
}

Arrays CheckedTangents(const FlatCall& call, const Tree& tangents) {
  Arrays arrays;
  AppendArrays(
      tangents, Rule::kJvpTangentDtype,
      [](std::string_view path) { return Format("the tangent at {}", path); },
      arrays);
  for (size_t i = 0; i < arrays.size(); ++i) {
    const Type expected = call.leaves()[i].type()->Tangent();
    // One tangent may serve all devices.
    if (expected.is_sharded() && arrays[i].type()->is_array())
      arrays[i] = lax::pvary(arrays[i], expected.mesh(), expected.varying());
    if (!expected.Matches(arrays[i].type())) {
      Reject(
          !expected->is_array() || !arrays[i].type()->is_array() ||
                  expected.dtype() != arrays[i].dtype()
              ? Rule::kJvpTangentDtype
              : Rule::kJvpTangentShape,
          Format("the tangent does not suit {}, which is {}",
                 call.DescribeLeaf(i), call.leaves()[i].type().ToString()) +
              ExpectedAndGot(expected.ToString(), arrays[i].type().ToString()));
    }
    arrays[i] = Conformed(expected, WithoutLiteral(arrays[i]));
  }
  return arrays;
}

void RequireOneKindOfNumber(const Function& f, const Types& inputs,
                            const Types& outputs) {
  const Types all = Joined(inputs, outputs);
  const auto all_are = [&](bool (*is_kind)(DType)) {
    return std::ranges::all_of(all, [&](const Type& type) {
      return !type->is_array() || is_kind(type.dtype());
    });
  };
  if (all_are(IsInexact) || all_are(IsInteger)) return;
  Reject(Rule::kLinearTransposeDtypeKinds,
         Format("`{}` takes {} and returns {}", f.name(),
                OperandTypes(inputs).ToString(),
                OperandTypes(outputs).ToString()));
}

JvpResult RunJvp(std::string_view transform, const FlatCall& call,
                 ArraySpan tangents, bool has_aux) {
  JvpTrace trace({transform, call.function().opaque()});
  const Tree result =
      trace.Run([&] { return call(trace.Wrap(call.leaves(), tangents)); });
  const Outcome outcome(call.function(), result, has_aux, Rule::kJvpAuxNotPair);
  const Duals duals = trace.Unwrap(outcome.value.leaves);
  const TreeDef& structure = outcome.value.structure;
  return {structure.Unflatten(duals.primals), structure.Build([&](size_t i) {
            return Instantiate(duals.tangents[i],
                               duals.primals[i].type()->Tangent());
          }),
          outcome.Aux(trace)};
}

}  // namespace

JvpResult Jvp(std::string_view transform, const FlatCall& call,
              ArraySpan tangents, bool has_aux) {
  return LeakCheckScope::Around(
      [&] { return RunJvp(transform, call, tangents, has_aux); });
}

JvpResult Jvp(const Function& f, const Tree& primals, const Tree& tangents,
              bool has_aux) {
  RequireCallable("jvp", f);
  if (!primals.is_sequence() || !tangents.is_sequence()) {
    Reject(Rule::kJvpArgsNotSequences,
           Format("for `{}`, the primals are {} and the tangents are {}",
                  f.name(), primals.Describe(), tangents.Describe()));
  }
  RequireStructure(TreeDef(primals), tangents, Rule::kJvpTangentTree, [&] {
    return Format(
        "the tangents must have the structure of the arguments of `{}`",
        f.name());
  });
  const Arguments arguments = {
      {primals.children().begin(), primals.children().end()}};
  const FlatCall call(f, arguments, Rule::kGradArgNotArray);
  return Jvp("jvp", call, CheckedTangents(call, tangents), has_aux);
}

ValueAndMap Linearize(const Function& f, std::vector<Tree> primals,
                      bool has_aux) {
  RequireCallable("linearize", f);
  const Arguments arguments = {std::move(primals)};
  return LinearizeCall("linearize", Origin::kLinearize,
                       FlatCall(f, arguments, Rule::kGradArgNotArray), has_aux);
}

ValueAndMap Vjp(std::string_view transform, const FlatCall& call,
                bool has_aux) {
  return LinearizeCall(transform, Origin::kVjp, call, has_aux);
}

ValueAndMap Vjp(const Function& f, std::vector<Tree> primals, bool has_aux) {
  RequireCallable("vjp", f);
  const Arguments arguments = {std::move(primals)};
  return Vjp("vjp", FlatCall(f, arguments, Rule::kGradArgNotArray), has_aux);
}

Function LinearTranspose(const Function& f, std::vector<Tree> primals) {
  RequireCallable("linear_transpose", f);
  const Arguments arguments = WithStandIns({std::move(primals)});
  const FlatCall call(f, arguments, Rule::kGradArgNotArray);
  const Types input_types = TypesOf(call.leaves());
  StagingTrace trace({"linear_transpose", f.opaque()},
                     StagingTrace::Stage::kPartialEval);
  const FlatResult result(
      f, trace.Run([&] { return call(trace.Inputs(input_types)); }));
  RequireOneKindOfNumber(f, input_types, TypesOf(result.leaves));
  Closure linear = trace.Finish(result.leaves);

  const auto map = Define(Origin::kLinearTranspose, call, result.structure);
  map->program = DceWithRules(*linear.program);
  map->input_types = CotangentTypes(input_types);
  map->has_input = Mask(input_types.size(), true);
  map->output_types = CotangentTypes(TypesOf(result.leaves));
  map->has_output = Mask(result.leaves.size(), true);
  return Function(MakeRc<LinearMap>(map, std::move(linear.captured)));
}

}  // namespace tracespec
