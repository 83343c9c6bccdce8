// A faster LinearizeTrace for a linear map that is only ever transposed, and
// that nobody else sees, as in `grad`. The results are the same to the bit.
//
// The derivative of sin, or of a product, multiplies each tangent by a number:
// it is a diagonal matrix, which is its own transpose. So one equation can
// stand for it, and run the jvp rule on the cotangent in the backward pass.

#ifndef REFERENCE_SHORTCUTS_GRADIENT_TRACE_H_
#define REFERENCE_SHORTCUTS_GRADIENT_TRACE_H_

#include "reference/interpreters/linearize.h"

namespace tracespec {

class GradientTrace final : public LinearizeTrace {
 public:
  using LinearizeTrace::LinearizeTrace;

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
};

}  // namespace tracespec

#endif  // REFERENCE_SHORTCUTS_GRADIENT_TRACE_H_
