// The three things that can be done with a ref, on all of its contents.

#ifndef REFERENCE_CONTROL_REF_PRIMITIVES_H_
#define REFERENCE_CONTROL_REF_PRIMITIVES_H_

#include "reference/core/array.h"

namespace tracespec {

Array NewRef(const Array& initial);
Array ReadRef(const Array& ref);
void WriteRef(const Array& ref, const Array& value);
// `value` may be null, for zero.
void AddToRef(const Array& ref, const Array& value);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_REF_PRIMITIVES_H_
