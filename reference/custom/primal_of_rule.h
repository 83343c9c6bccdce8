// For second derivatives under jax_custom_jvp3.

#ifndef REFERENCE_CUSTOM_PRIMAL_OF_RULE_H_
#define REFERENCE_CUSTOM_PRIMAL_OF_RULE_H_

#include "reference/core/custom_call.h"

namespace tracespec {

// The same function, whose derivative is that of its rule's primal result. A
// rule replaces one derivative; whether it replaces the next too depends on
// whether it calls its own function. `nonzero` has the operands that the first
// derivative is for.
Rc<const CustomCall> PrimalOfRule(const CustomCall& call, Mask nonzero);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_PRIMAL_OF_RULE_H_
