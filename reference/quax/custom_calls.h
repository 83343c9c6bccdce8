// Values through functions that bring their own derivative. The body and the
// rules all run quaxified, so a transform outside still finds the derivative.

#ifndef REFERENCE_QUAX_CUSTOM_CALLS_H_
#define REFERENCE_QUAX_CUSTOM_CALLS_H_

#include "reference/core/trace.h"
#include "reference/higher_order/backward_only.h"
#include "reference/quax/dispatch.h"

namespace tracespec::quax {

struct QuaxResults {
  Trees values;
  Rc<const ResultForm> form;
};

// `running` is the quaxify whose tracers the call may have captured.
QuaxResults CallThrough(const CustomCall& call, const Trees& operands,
                        Rc<const TraceRecord> running, const RuleTable& rules);

// For a step whose residuals are Values.
Trees BindBackwardStep(const BackwardOnlyPrimitive& step, const Trees& operands,
                       const RuleTable& rules);

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_CUSTOM_CALLS_H_
