// How the sharding of an operation's result follows from its operands'.

#ifndef REFERENCE_PRIMITIVES_SHARDING_RULES_H_
#define REFERENCE_PRIMITIVES_SHARDING_RULES_H_

#include "reference/core/primitive.h"
#include "reference/operations/operation.h"

namespace tracespec {

// `result` with its sharding. It varies wherever an operand does, and an axis
// that comes from a split axis is split too. Throws where that has no one
// answer.
Type ShardedResult(const Primitive& primitive, const OperandTypes& operands,
                   const Type& result);

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_SHARDING_RULES_H_
