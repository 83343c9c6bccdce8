#include "reference/transforms/jvp.h"

#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/transforms/outcome.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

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

}  // namespace tracespec
