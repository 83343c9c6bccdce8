#include "reference/interpreters/linearize.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"

namespace tracespec {

Arrays LinearizeTrace::Inputs(ArraySpan primals, const Mask& nonzero) {
  return Wrap(primals, Merge(nonzero, tangents_.Inputs(TangentTypes(
                                          Keep(nonzero, TypesOf(primals))))));
}

Arrays LinearizeTrace::Process(const Primitive& primitive, ArraySpan operands) {
  const auto [primals, tangents] = Unwrap(operands);
  if (AllNull(tangents) &&
      !primitive.NeedsRuleForZeroTangents(/*linearizing=*/true))
    return parent().Process(primitive, primals);
  const TraceScope scope(tangents_);
  Duals results = primitive.Linearize(primals, tangents, use_);
  SeparateDuals(
      tangents_, [&] { return std::string(primitive.name()); }, results);
  return Wrap(results.primals, results.tangents);
}

Linearization LinearizeTrace::Finish(ArraySpan results,
                                     const Mask& instantiate) {
  auto [primals, tangents] = Unwrap(results);
  for (size_t i = 0; i < primals.size(); ++i) {
    if (IsSet(instantiate, i) && tangents[i].is_null())
      tangents[i] = primals[i].type()->Tangent()->MakeZero();
  }
  return {std::move(primals), NonNull(tangents),
          tangents_.Finish(DropNulls(tangents))};
}

void SeparateDuals(const StagingTrace& tangents,
                   FunctionRef<std::string()> name, Duals& results) {
  for (size_t i = 0; i < results.primals.size(); ++i) {
    if (tangents.IsStagedHere(results.primals[i])) {
      Reject(Rule::kCustomJvpRulePrimalUsesTangent,
             Format("the rule of `{}` computes its primal result, a {}, from a "
                    "tangent",
                    name(), results.primals[i].type().ToString()));
    }
    Array& tangent = results.tangents[i];
    if (!tangent.is_null() && !tangents.IsStagedHere(tangent)) tangent = {};
  }
}

}  // namespace tracespec
