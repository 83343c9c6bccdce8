// Reverse mode for a HiPrim, from what vjp_fwd returned to the call of vjp_bwd.

#ifndef REFERENCE_HIJAX_PULLBACK_H_
#define REFERENCE_HIJAX_PULLBACK_H_

#include "reference/hijax/hiprim.h"

namespace tracespec {

// Binds a primitive on the tangents that stands for the derivative. Its
// transpose rule is vjp_bwd.
Duals RecordPullback(const HiPrim& prim, const HiPrim::Forward& forward,
                     ArraySpan tangents);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_PULLBACK_H_
