// For Quax, which dispatches inside both the body and the rules of a HiPrim.

#ifndef REFERENCE_HIJAX_RULES_AS_CALL_H_
#define REFERENCE_HIJAX_RULES_AS_CALL_H_

#include "reference/core/custom_call.h"

namespace tracespec {

// The primitive's expand as the body of a call, and its derivative as the rule.
Rc<const CustomCall> RulesAsCall(const Primitive& primitive);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_RULES_AS_CALL_H_
