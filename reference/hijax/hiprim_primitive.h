// The bridge from a HiPrim's rules, on pytrees, to a Primitive's, on flat
// lists.

#ifndef REFERENCE_HIJAX_HIPRIM_PRIMITIVE_H_
#define REFERENCE_HIJAX_HIPRIM_PRIMITIVE_H_

#include "reference/core/primitive.h"
#include "reference/hijax/hiprim.h"

namespace tracespec {

Rc<const Primitive> PrimitiveOf(const HiPrim& prim);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_HIPRIM_PRIMITIVE_H_
