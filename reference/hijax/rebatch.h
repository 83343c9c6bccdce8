// The primitive behind CompositeType::Rebatch: the one thing that the
// transforms do to a hijax value without a HiPrim of the user's.

#ifndef REFERENCE_HIJAX_REBATCH_H_
#define REFERENCE_HIJAX_REBATCH_H_

#include "reference/core/array.h"
#include "reference/core/batch_dim.h"

namespace tracespec {

Array BindRebatch(const Type& element, const Array& batch, int64_t size,
                  const BatchDim& from, const BatchDim& to);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_REBATCH_H_
