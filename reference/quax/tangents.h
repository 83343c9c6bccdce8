// A Value's tangent has two forms. A transform outside quaxify sees the
// tangents of the arrays inside it, its parts. A rule inside sees one tangent
// for the whole. A null tangent is zero.

#ifndef REFERENCE_QUAX_TANGENTS_H_
#define REFERENCE_QUAX_TANGENTS_H_

#include <optional>

#include "reference/quax/value.h"

namespace tracespec::quax {

// Whether materialising is. One that refuses is taken to be.
bool IsLinearInItsParts(const Tree& value);
// For such a Value: the parts' tangents as a Value of the same class, which is
// what a custom_jvp rule gets in Quax.
Tree MirroredTangent(const Tree& primal, ArraySpan parts);

// The tangent of the array that `primal` stands for. A backward rule needs this
// one, since a Value's transpose is in general no Value of its class.
Array PlainTangent(const Tree& primal, ArraySpan parts);
// The way back: it all goes to one part, which materialising takes element by
// element. It returns std::nullopt if there is no such part.
std::optional<Arrays> TangentsOfParts(const Tree& primal, const Array& plain);

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_TANGENTS_H_
