#include "reference/transforms/linear_transpose.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/transforms/linear_map.h"

namespace tracespec {
namespace {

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

}  // namespace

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

  const auto map = LinearMap::Definition::For(
      LinearMap::Definition::Origin::kLinearTranspose, call, result.structure);
  map->program = DceWithRules(*linear.program);
  map->input_types = CotangentTypes(input_types);
  map->has_input = Mask(input_types.size(), true);
  map->output_types = CotangentTypes(TypesOf(result.leaves));
  map->has_output = Mask(result.leaves.size(), true);
  return Function(MakeRc<LinearMap>(map, std::move(linear.captured)));
}

}  // namespace tracespec
