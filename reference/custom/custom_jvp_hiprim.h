// A custom_jvp call as a HiPrim: it expands to its traced body, and derives its
// other rules from the user's.

#ifndef REFERENCE_CUSTOM_CUSTOM_JVP_HIPRIM_H_
#define REFERENCE_CUSTOM_CUSTOM_JVP_HIPRIM_H_

#include "reference/core/custom_call.h"
#include "reference/ir/program.h"

namespace tracespec {

Arrays BindAsHiPrim(const CustomCall& call, Rc<const Program> body,
                    ArraySpan operands);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_JVP_HIPRIM_H_
