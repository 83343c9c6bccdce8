// vmap of a HiPrim: calls its batch rule, and checks what that returns.

#ifndef REFERENCE_HIJAX_BATCH_RULE_H_
#define REFERENCE_HIJAX_BATCH_RULE_H_

#include "reference/hijax/hiprim.h"

namespace tracespec {

Batch VmapByRule(const HiPrim& prim, const NamedAxis& axis,
                 const Batch& operands);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_BATCH_RULE_H_
