// Which devices an operation on concrete arrays runs on.

#ifndef REFERENCE_CORE_PLACEMENT_H_
#define REFERENCE_CORE_PLACEMENT_H_

#include "reference/core/array.h"
#include "reference/core/primitive.h"

namespace tracespec {

// A concrete array, on the devices of `mesh`.
Array Placed(const Array& x, Mesh mesh, std::optional<PartitionSpec> spec);
// The same array, free to go to any device.
inline Array Unplaced(const Array& x) {
  return x.placed() ? x.placed()->whole() : x;
}
// The same, with no sharding in its type either.
Array OnHost(const Array& x);

// Where a concrete array lies, as far as a computation cares.
MaybeSharding KnownShardingOf(const Array& x);
// Where the results of a primitive lie. The split of the operands is carried
// forward as it would be on Explicit axes. Where that has no answer, JAX's
// compiler would choose, and the result's is unknown.
MaybeShardings ShardingsOfResults(const Primitive& primitive,
                                  const Types& operand_types,
                                  const MaybeShardings& operands,
                                  Span<Type> result_types);

// Evaluates `primitive` on the devices that it and its operands are committed
// to, and leaves the results there. Throws unless all agree on those.
Arrays EvaluateInPlace(const Primitive& primitive, ArraySpan operands);

// "devices 0 to 3"
std::string DescribeDevices(const Mesh& mesh);

}  // namespace tracespec

#endif  // REFERENCE_CORE_PLACEMENT_H_
