// The same program with other inputs.

#ifndef REFERENCE_IR_INPUTS_H_
#define REFERENCE_IR_INPUTS_H_

#include "reference/ir/program.h"

namespace tracespec {

// Its constants that are not scalars become captured values, as in a jaxpr.
Closure WithConstantsAsInputs(const Closure& closure);

// Which inputs an equation or an output reads.
Mask InputsRead(const Program& program);

// The inputs that are not `kept` must not be read.
Rc<const Program> KeepInputs(const Program& program, const Mask& kept);

}  // namespace tracespec

#endif  // REFERENCE_IR_INPUTS_H_
