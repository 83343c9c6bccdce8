// Runs one of several programs.

#ifndef REFERENCE_CONTROL_COND_PRIMITIVE_H_
#define REFERENCE_CONTROL_COND_PRIMITIVE_H_

#include <vector>

#include "reference/ir/program.h"

namespace tracespec {

// `index` is an int32 scalar in range. The branches take `operands`, and agree
// on the types of their results.
Arrays BindCond(const Array& index, const std::vector<Closure>& branches,
                ArraySpan operands);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_COND_PRIMITIVE_H_
