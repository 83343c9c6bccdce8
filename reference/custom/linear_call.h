// A linear function with a transpose of its own.

#ifndef REFERENCE_CUSTOM_LINEAR_CALL_H_
#define REFERENCE_CUSTOM_LINEAR_CALL_H_

#include "reference/tree/function.h"

namespace tracespec {

// Calls `f(residuals, linear)`, which must be linear in its second argument.
// `transpose(residuals, cotangent)` returns a tree like `linear`. Each of the
// two is the other's transpose.
Tree LinearCall(const Function& f, const Function& transpose,
                const Tree& residuals, const Tree& linear);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_LINEAR_CALL_H_
