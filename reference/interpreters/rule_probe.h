// Finding out what a custom rule would do, before anything asks for a
// derivative.

#ifndef REFERENCE_INTERPRETERS_RULE_PROBE_H_
#define REFERENCE_INTERPRETERS_RULE_PROBE_H_

#include <functional>
#include <optional>

#include "reference/interpreters/staging_trace.h"
#include "reference/ir/program.h"

namespace tracespec {

// Traces `f`, which runs a custom rule. It gives nothing if the rule fails,
// since a rule that is never needed may be wrong; or if another probe is
// running, since a rule may call its own function.
std::optional<Closure> ProbeFunction(const Types& inputs,
                                     const FlatFunction& f);

// The same on abstract primals and on the tangents of those that have one. The
// program takes both, and returns the primal results and then the tangents,
// with zeros made real.
std::optional<Closure> ProbeRule(
    const Types& primals,
    const std::function<Duals(ArraySpan, ArraySpan)>& rule);

// Whether a rule has captured tracers, and its call can take them as operands.
// Capturing a value that is being differentiated stays an error.
bool CanBecomeOperands(ArraySpan captured);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_RULE_PROBE_H_
