// Other ways to call the backward pass, for the transforms and for the rules of
// higher-order primitives.

#ifndef REFERENCE_INTERPRETERS_TRANSPOSE_HELPERS_H_
#define REFERENCE_INTERPRETERS_TRANSPOSE_HELPERS_H_

#include "reference/interpreters/accumulators.h"
#include "reference/interpreters/transpose.h"

namespace tracespec {

using Destinations = SmallVector<Destination, 8>;

// As in transpose.h, but it returns the cotangents of the inputs flagged in
// `linear`, which may be null. `known` holds the other inputs. A ref among them
// is where that input's cotangent goes. `destinations` is empty, or has an item
// for each linear input.
Arrays TransposeProgram(const Program& program, const Mask& linear,
                        ArraySpan known, ArraySpan cotangents,
                        const Destinations& destinations = {});
// For a closure that is linear in all but what it captured.
Arrays TransposeProgram(const Closure& linear_map, ArraySpan cotangents);

// Transposes an equation that mixes known and linear work, by separating them
// first.
void TransposeByPartialEval(const Primitive& primitive, ArraySpan cotangents,
                            Span<TransposeOperand> operands);

// Replaces each operand whose cotangent goes to a gradient ref with that ref,
// so that a backward rule inside a program gets the caller's own.
TransposeOperands WithGradientRefsKnown(Span<TransposeOperand> operands);

// For the transpose rules of higher-order primitives. A ref counts as known,
// and its value is the ref that holds its cotangent.
Mask LinearMask(Span<TransposeOperand> operands);
Mask RefMask(Span<TransposeOperand> operands);
Arrays KnownValues(Span<TransposeOperand> operands);
Destinations DestinationsOf(Span<TransposeOperand> operands);
// `cotangents` has an entry, which may be null, for each linear operand.
void AccumulateInto(Span<TransposeOperand> operands, ArraySpan cotangents);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_TRANSPOSE_HELPERS_H_
