// A repair of a fault of JAX's: custom rules that capture a tracer of jit.
//
// A staged call is differentiated after its trace has ended, when such a tracer
// is dead. So the rule is traced at the call, while it can still run, and what
// it captured becomes the call's first operands.

#ifndef REFERENCE_CUSTOM_REPAIR_CAPTURES_H_
#define REFERENCE_CUSTOM_REPAIR_CAPTURES_H_

#include <optional>

#include "reference/custom/custom_jvp_call.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

struct CallAndOperands {
  Rc<const CustomCall> call;
  Arrays operands;
};

// Both stay as they are unless the rule has captured such a tracer.
CallAndOperands WithCapturesAsOperands(const CustomJvpCall& call,
                                       ArraySpan operands);
// `body` as a program that takes those operands, and ignores the added ones.
Rc<const Program> TakingAll(const Program& body, ArraySpan operands);

// Traces `f`, which runs a custom rule. It returns std::nullopt if the rule
// can't be traced yet, or if this is inside another such trace, since a rule
// may call its own function.
std::optional<Closure> TraceRuleEarly(const Types& inputs,
                                      const FlatFunction& f);
// Whether a rule has captured tracers, and its call can take them as operands.
// Capturing a value that is being differentiated stays an error.
bool CanBecomeOperands(ArraySpan captured);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_REPAIR_CAPTURES_H_
