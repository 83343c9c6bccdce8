// The arrays that a program's loops and branches hold, brought to the top.

#ifndef REFERENCE_HIGHER_ORDER_HOISTED_CONSTANTS_H_
#define REFERENCE_HIGHER_ORDER_HOISTED_CONSTANTS_H_

#include "reference/ir/program.h"

namespace tracespec {

// As WithConstantsAsInputs, and also for the programs inside. As in a jaxpr, a
// jit keeps its own.
Closure WithAllConstantsAsInputs(const Closure& closure);

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_HOISTED_CONSTANTS_H_
