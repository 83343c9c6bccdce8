// Tangents that a HiPrim's rule makes out of nothing.

#ifndef REFERENCE_HIJAX_CONSTANT_TANGENTS_H_
#define REFERENCE_HIJAX_CONSTANT_TANGENTS_H_

#include "reference/core/array.h"

namespace tracespec {

// A tangent that depends on no other would be taken for zero. What
// `linearized` returns is used as it is, even if it is not linear.
Array KeptInLinearProgram(const Array& tangent);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_CONSTANT_TANGENTS_H_
