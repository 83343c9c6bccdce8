// A call to a function that brings its own derivative.

#ifndef REFERENCE_CORE_CUSTOM_CALL_H_
#define REFERENCE_CORE_CUSTOM_CALL_H_

#include <string>

#include "reference/core/opaque.h"
#include "reference/core/primitive.h"

namespace tracespec {

// It can't be a primitive: its body runs as ordinary code, untraced, so it may
// branch on values, capture tracers, and have results of types not yet known.
// Each trace says what to do with one, in Trace::ProcessCustomCall.
class CustomCall : public Counted {
 public:
  // The user's function, for messages.
  virtual Opaque function() const = 0;
  std::string name() const { return function()->Repr(); }

  // Runs the body.
  virtual Arrays Call(ArraySpan operands) const = 0;
  // As the methods of Primitive.
  virtual Duals Jvp(ArraySpan primals, ArraySpan tangents) const = 0;
  virtual Duals Linearize(ArraySpan primals, ArraySpan tangents,
                          LinearUse /*use*/) const {
    return Jvp(primals, tangents);
  }

  // Whether its tangents can only be transposed.
  virtual bool is_backward_only() const { return false; }
  // Whether that may be so for the tangents from Linearize.
  virtual bool may_be_backward_only() const { return is_backward_only(); }
  // Throws, because a derivative was asked for with respect to a value that the
  // body captured.
  virtual void RejectCapturedTangent(const Type& type) const = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_CUSTOM_CALL_H_
