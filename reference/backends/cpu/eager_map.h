// One elementwise operation on floats, with the kernels of the compiled path.

#ifndef REFERENCE_BACKENDS_CPU_EAGER_MAP_H_
#define REFERENCE_BACKENDS_CPU_EAGER_MAP_H_

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec::cpu {

// Null for the rarer operations, and if an operand other than a scalar must be
// stretched.
Array TryEagerMap(Opcode opcode, ArraySpan operands, const Type& result);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_EAGER_MAP_H_
