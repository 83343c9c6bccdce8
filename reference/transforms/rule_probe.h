// Finding out what a custom rule would do, before anything asks for a
// derivative.

#ifndef REFERENCE_TRANSFORMS_RULE_PROBE_H_
#define REFERENCE_TRANSFORMS_RULE_PROBE_H_

#include <functional>
#include <optional>

#include "reference/ir/program.h"

namespace tracespec {

// Traces `rule` on abstract primals and on the tangents of those that have one.
// The program takes both, and returns the primal results and then the tangents,
// with zeros made real.
//
// It gives nothing if the rule fails, since a rule that is never needed may be
// wrong; or if another probe is running, since a rule may call its own
// function.
std::optional<Closure> ProbeRule(
    const Types& primals,
    const std::function<Duals(ArraySpan, ArraySpan)>& rule);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_RULE_PROBE_H_
