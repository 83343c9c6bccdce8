// A custom call inside a program: its body is traced, and its rule waits.

#ifndef REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_
#define REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_

#include "reference/core/custom_call.h"
#include "reference/ir/program.h"

namespace tracespec {

// The primitive's operands are what `body` captured, then those of `call`.
Rc<const Primitive> StageCustomCall(const CustomCall& call,
                                    const Closure& body);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_
