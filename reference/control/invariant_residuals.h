// Keeps a scan from saving one and the same value at every step.

#ifndef REFERENCE_CONTROL_INVARIANT_RESIDUALS_H_
#define REFERENCE_CONTROL_INVARIANT_RESIDUALS_H_

#include "reference/core/array.h"
#include "reference/higher_order/derived_programs.h"

namespace tracespec {

// Computes the residuals of a loop's body that depend only on `constants`,
// which are the first inputs of its first stage. The others are null.
Arrays InvariantResiduals(const TwoStages& stages, ArraySpan constants);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_INVARIANT_RESIDUALS_H_
