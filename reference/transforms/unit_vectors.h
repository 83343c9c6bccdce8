// A Jacobian's blocks where composite values are involved. They can't be sliced
// or reshaped, so one batch of all the unit vectors won't do.

#ifndef REFERENCE_TRANSFORMS_UNIT_VECTORS_H_
#define REFERENCE_TRANSFORMS_UNIT_VECTORS_H_

#include "reference/interpreters/tracing.h"

namespace tracespec {

// The shape that the elements of a `type` have: its own, or if it is composite,
// that of the one array that it lowers to.
Shape ShapeOfElements(const Type& type);

// `f` of each unit vector of `types[which]`, with zeros for its other operands.
// The results have ShapeOfElements in front of their own axes.
Arrays MapUnitVectors(const Types& types, size_t which, const FlatFunction& f);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_UNIT_VECTORS_H_
