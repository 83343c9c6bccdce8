// Donation: a caller gives up an argument, so that a result may have its
// memory.
//
// No memory is reused here. But an array is deleted just where JAX would reuse
// it, so a program that reads it again fails on both.

#ifndef REFERENCE_JIT_DONATION_H_
#define REFERENCE_JIT_DONATION_H_

#include "reference/jit/trace_cache.h"

namespace tracespec {

// Any later use of `x` throws.
void Delete(const Array& x);

// Which of the call's leaves are in an argument that is not among the `kept`.
Mask DonatedLeaves(const FlatCall& call, const Positions& kept);

// Calls `staged`, and deletes each donated leaf that it reads and that a result
// of the same size is left for. Inside another traced function it deletes none.
Tree CallDonating(const StagedFunction& staged, ArraySpan leaves,
                  const Mask& donated);

}  // namespace tracespec

#endif  // REFERENCE_JIT_DONATION_H_
