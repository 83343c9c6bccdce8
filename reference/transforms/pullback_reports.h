// What a pullback can tell besides the cotangents: its logs, and its structured
// residuals.

#ifndef REFERENCE_TRANSFORMS_PULLBACK_REPORTS_H_
#define REFERENCE_TRANSFORMS_PULLBACK_REPORTS_H_

#include <string_view>

#include "reference/tree/function.h"

namespace tracespec {

// For a pullback from Vjp or WithRefs. What it returns gives a pair: the
// cotangents, and a dict of all that the backward rules logged.
Function WithLogs(const Function& given);
// What the forward rules behind a pullback from Vjp saved as structured
// residuals: a list, with a list inside for each jit or scan, and a CondSum for
// each cond.
Tree StructuredResiduals(const Function& given);

// What WithLogs was given, if `f` came from it. Otherwise `f`.
Function WithoutLogs(const Function& f);

[[noreturn]] void FailNoPullback(const Function& f, std::string_view attribute);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_PULLBACK_REPORTS_H_
