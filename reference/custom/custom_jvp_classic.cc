// The classic mode, which is the default. The body and the rule stay ordinary
// functions, and Bind hands the pair to the current trace: see
// interpreters/custom_calls.cc.
//
// So the body may branch on its arguments and capture tracers. Under a
// derivative the rule runs in its place, and gives the value.

#include "reference/core/trace.h"
#include "reference/custom/custom_jvp_call.h"
#include "reference/custom/repair_captures.h"

namespace tracespec {

Tree CustomJvpFunction::CallClassic(Arguments arguments,
                                    const Positions& differentiable) const {
  StopGradients(differentiable, arguments);
  const FlatCall flat(function(), arguments, differentiable,
                      Rule::kCustomJvpArgNotArray);
  const auto [call, operands] = WithCapturesAsOperands(
      *MakeRc<CustomJvpCall>(*this, flat), flat.leaves());
  return Unflattened(Bind(*call, operands));
}

}  // namespace tracespec
