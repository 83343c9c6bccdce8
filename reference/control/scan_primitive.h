// A loop of known length over the first axis of some arrays.

#ifndef REFERENCE_CONTROL_SCAN_PRIMITIVE_H_
#define REFERENCE_CONTROL_SCAN_PRIMITIVE_H_

#include <cstdint>

#include "reference/ir/program.h"

namespace tracespec {

struct Loop {
  int64_t length;
  bool reverse;
};

inline Type SliceType(const Type& stack, int64_t length) {
  return stack.WithoutBatch(stack.LeadingDim(), length);
}

// `body` takes the carry and a slice of each of `xs`, and returns the next
// carry and some ys. The results are the last carry and the stacked ys.
Arrays BindScan(Loop loop, const Closure& body, ArraySpan init, ArraySpan xs);

// The vmap of any primitive, as a scan over the batch.
Batch MapSequentially(const Primitive& primitive, const NamedAxis& axis,
                      const Batch& operands);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_SCAN_PRIMITIVE_H_
