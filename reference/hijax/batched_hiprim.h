// A HiPrim over a batch, for one that has only batch_dim_rule: each of its
// rules is the vmap of the original's.

#ifndef REFERENCE_HIJAX_BATCHED_HIPRIM_H_
#define REFERENCE_HIJAX_BATCHED_HIPRIM_H_

#include "reference/hijax/hiprim.h"

namespace tracespec {

Rc<const HiPrim> MapHiPrim(const HiPrim& prim, const NamedAxis& axis,
                           const BatchDims& dims, const BatchDims& result_dims);

// The types of `layout`, with the batch in them.
Tree BatchedTypes(const Layout& layout, const NamedAxis& axis,
                  const BatchDims& dims);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_BATCHED_HIPRIM_H_
