// Values through jit, cond, scan and while_loop.

#ifndef REFERENCE_QUAX_CONTROL_FLOW_H_
#define REFERENCE_QUAX_CONTROL_FLOW_H_

#include <optional>

#include "reference/quax/dispatch.h"

namespace tracespec::quax {

// Binds such a primitive on the arrays inside the Values, with its programs
// quaxified. It returns std::nullopt for any other primitive.
std::optional<Trees> BindThrough(const Primitive& primitive, Trees operands,
                                 const RuleTable& rules);

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_CONTROL_FLOW_H_
