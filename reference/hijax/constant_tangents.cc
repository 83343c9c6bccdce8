#include "reference/hijax/constant_tangents.h"

#include "reference/interpreters/tracing.h"
#include "reference/jit/jit_primitive.h"

namespace tracespec {

Array KeptInLinearProgram(const Array& tangent) {
  auto* linear = dynamic_cast<StagingTrace*>(&CurrentTrace());
  if (tangent.is_null() || !linear || linear->IsStagedHere(tangent))
    return tangent;
  const Closure constant = TraceToProgram(
      {"linearized"}, {}, [&](ArraySpan) { return Arrays{tangent}; });
  return linear->Record(*MakeRc<JitPrimitive>("constant", constant.program,
                                              /*is_linear_part=*/true),
                        constant.captured)[0];
}

}  // namespace tracespec
