#include "reference/hijax/derived_rules.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/hijax/checks.h"
#include "reference/interpreters/linearize.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

// The linear part of a jvp rule, kept among the residuals.
struct RecordedMap final : OpaqueObject {
  std::string Repr() const override { return "<linear map>"; }
  std::string TypeName() const override { return "linear map"; }
  void VisitChildren(ChildVisitor& visit) const override { visit(program); }

  Rc<const Program> program;
  Mask has_input;
  Mask has_output;
};

StagingTrace StartRecording() {
  return {{"a derived rule"}, StagingTrace::Stage::kPartialEval};
}

Tree UnknownTangents(const HiPrim& prim, StagingTrace& trace,
                     const Mask& nonzero) {
  return prim.inputs().TangentTree(Merge(
      nonzero, trace.Inputs(TangentTypes(Keep(nonzero, prim.inputs().types)))));
}

// Records `map`, which takes the arguments' tangents to the result's, and runs
// it backwards.
Tree TransposeTangentMap(const HiPrim& prim, const Tree& nonzero,
                         const Tree& cotangent,
                         const std::function<Arrays(const Tree&)>& map) {
  const Mask has_input = FlagsOf(nonzero);
  StagingTrace trace = StartRecording();
  const Arrays tangents =
      trace.Run([&] { return map(UnknownTangents(prim, trace, has_input)); });
  Arrays cotangents;
  for (const Tree& leaf : Leaves(cotangent))
    cotangents.push_back(leaf.ToArrayOrNull());
  return prim.inputs().CotangentTree(
      Merge(has_input, TransposeProgram(trace.Finish(DropNulls(tangents)),
                                        Keep(NonNull(tangents), cotangents))));
}

}  // namespace

HiPrim::Forward LinFromJvp(const HiPrim& prim, const Tree& nonzero,
                           const Tree& args) {
  if (Context().deriving_jvp == &prim) {
    Reject(Rule::kHiprimCircularDerivedRules,
           Format("`{}` takes its `jvp` from jvp_from_lin, and its `lin` from "
                  "linearize_from_jvp",
                  prim.name()));
  }
  const auto map = MakeRc<RecordedMap>();
  map->has_input = FlagsOf(nonzero);
  StagingTrace trace = StartRecording();
  const auto [primal, tangent] = trace.Run([&] {
    return prim.jvp(args, UnknownTangents(prim, trace, map->has_input));
  });
  Duals duals = {CheckedResult(prim, "jvp", primal),
                 CheckedTangents(prim, "jvp", tangent)};
  SeparateDuals(trace, [&] { return prim.name(); }, duals);

  const Closure linear = trace.Finish(DropNulls(duals.tangents));
  map->program = linear.program;
  map->has_output = NonNull(duals.tangents);
  const Tree captured =
      Tree::Tuple({linear.captured.begin(), linear.captured.end()});
  return {primal, Tree::Tuple({Opaque(map), captured}),
          prim.outputs().FlagTree(map->has_output)};
}

Tree LinearizedFromJvp(const HiPrim& prim, const Tree& residuals,
                       const Tree& tangents) {
  const auto* map = residuals[0].AsObject<RecordedMap>();
  if (!map)
    throw TypeError(
        Format("`{}` takes `linearized` from linearize_from_jvp, so it must "
               "take `lin` from there too",
               prim.name()));
  Arrays operands;
  for (const Tree& leaf :
       Joined(Leaves(residuals[1]), Keep(map->has_input, Leaves(tangents))))
    operands.push_back(leaf.array());
  return prim.outputs().TangentTree(
      Merge(map->has_output, EvalProgram(*map->program, operands)));
}

HiPrim::Forward VjpFwdFromJvp(const HiPrim& prim, const Tree& nonzero,
                              const Tree& args) {
  return {prim.call(args), Tree::Tuple({args, nonzero})};
}

Tree VjpBwdRetvalFromJvp(const HiPrim& prim, const Tree& residuals,
                         const Tree& cotangent) {
  return TransposeTangentMap(
      prim, residuals[1], cotangent, [&](const Tree& tangents) {
        return CheckedTangents(prim, "jvp",
                               prim.jvp(residuals[0], tangents).tangent);
      });
}

HiPrim::Forward VjpFwdFromLin(const HiPrim& prim, const Tree& nonzero,
                              const Tree& args) {
  HiPrim::Forward forward = prim.lin(nonzero, args);
  forward.residuals = Tree::Tuple({forward.residuals, nonzero});
  return forward;
}

Tree VjpBwdRetvalFromLin(const HiPrim& prim, const Tree& residuals,
                         const Tree& cotangent) {
  return TransposeTangentMap(
      prim, residuals[1], cotangent, [&](const Tree& tangents) {
        return CheckedTangents(prim, "linearized",
                               prim.linearized(residuals[0], {}, tangents));
      });
}

HiPrim::Dual JvpFromLin(const HiPrim& prim, const Tree& args,
                        const Tree& tangents) {
  const ContextScope<&TracingContext::deriving_jvp> scope(&prim);
  const Tree nonzero = MapLeaves(tangents, [](const Tree& leaf) {
    return Tree(Scalar(!leaf.As<Zero>()));
  });
  const HiPrim::Forward forward = prim.lin(nonzero, args);
  return {forward.result,
          prim.linearized(forward.residuals, forward.structured_residuals,
                          tangents)};
}

void RejectRulePair(std::string_view pair, std::string_view methods) {
  Reject(
      Rule::kHiprimRulePairNotUnpacked,
      Format(
          "`{0}` is called as one method; it must be assigned as `{1} = {0}`",
          pair, methods));
}

}  // namespace tracespec
