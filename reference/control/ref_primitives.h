// The three things that can be done with a ref, on all of its contents.

#ifndef REFERENCE_CONTROL_REF_PRIMITIVES_H_
#define REFERENCE_CONTROL_REF_PRIMITIVES_H_

#include "reference/core/array.h"

namespace tracespec {

// The type of a ref that holds `contents`.
Type RefOf(const Type& contents);

Array NewRef(const Array& initial);
Array ReadRef(const Array& ref);
void WriteRef(const Array& ref, const Array& value);
// `value` may be null, for zero.
void AddToRef(const Array& ref, const Array& value);

// For other primitives on refs: what a concrete one holds.
Array& HeldBy(const Array& ref);
// Throws if a ref that is written under a derivative has no `tangent`.
void RequireTangentRef(const Array& ref, const Array& tangent);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_REF_PRIMITIVES_H_
