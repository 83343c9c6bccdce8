// Changing the part of an array's type that concerns devices.

#ifndef REFERENCE_PRIMITIVES_SHARDING_H_
#define REFERENCE_PRIMITIVES_SHARDING_H_

#include "reference/core/array.h"

namespace tracespec {

namespace lax {

// The same numbers on every device, with another sharding in their type.
Array WithSharding(const Array& x, Rc<const Sharding> sharding);
// `x` as if every device held all of it. A null array stays null.
Array Unsplit(const Array& x);
// `x` as a value that may differ along `axes` too.
Array pvary(const Array& x, Mesh mesh, const AxisNames& axes);
// The sum along `axes`, over which `x` varies and the result does not.
Array psum_invariant(const Array& x, const AxisNames& axes);

}  // namespace lax

// `x` with the split of `type`, and varying wherever that does too. A value
// that is not an array, or is null, stays as it is.
Array WithShardingOf(const Type& type, const Array& x);

// Takes a declaration's word for where `x` varies. Only for values that no
// derivative will be taken of.
Array VaryingAsDeclared(const Type& declared, const Array& x);

// An operation uses a value on every device along the axes that another operand
// varies over, just as it stretches a scalar. So the value's cotangent is
// summed over them.
Array AsCotangentOf(const Type& type, const Array& cotangent);

// Varying wherever `cause` does too: see Sharding::diverges.
Type DivergingWith(const Type& cause, const Type& type);
Array DivergingWith(const Type& cause, const Array& x);
bool CanBeWidenedToMatch(const Type& a, const Type& b);

// Whether `type` varies over all of `axes`.
bool VariesOver(const Type& type, const AxisNames& axes);

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_SHARDING_H_
