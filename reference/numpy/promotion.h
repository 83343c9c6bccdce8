// How operands of different dtypes and shapes are brought together.

#ifndef REFERENCE_NUMPY_PROMOTION_H_
#define REFERENCE_NUMPY_PROMOTION_H_

#include <string_view>

#include "reference/core/array.h"

namespace tracespec {

// A dtype and its weakness: all that promotion looks at.
struct ElementType {
  DType dtype;
  bool weak = false;
  bool operator==(const ElementType&) const = default;
};

ElementType promote_types(ElementType a, ElementType b);
ElementType result_type(ArraySpan arrays);

// The floating-point dtype in which integers and booleans are computed.
DType InexactOf(DType dtype);

// Which dtypes an operation computes in. Others are converted to the nearest.
enum class Domain : uint8_t { kAny, kNumeric, kInexact };

// Converts all to their common type. `function` is for messages.
Arrays Promote(std::string_view function, ArraySpan arrays,
               Domain domain = Domain::kAny);
void RequireNoKey(std::string_view function, ArraySpan arrays);
// The same for the factors of a contraction, which as in JAX keep their
// weakness if they have the common dtype.
Arrays PromoteFactors(std::string_view function, ArraySpan arrays);
Array ConvertTo(const Array& x, ElementType type);

Shape broadcast_shapes(Span<Shape> shapes,
                       Rule rule = Rule::kArrayBroadcastMixedRank);
Array broadcast_to(const Array& x, const Shape& shape);
Arrays broadcast_arrays(ArraySpan arrays);

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_PROMOTION_H_
