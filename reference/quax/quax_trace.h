// The interpreter behind quaxify.

#ifndef REFERENCE_QUAX_QUAX_TRACE_H_
#define REFERENCE_QUAX_QUAX_TRACE_H_

#include <utility>

#include "reference/core/trace.h"
#include "reference/quax/dispatch.h"

namespace tracespec::quax {

// Shows a function a tracer for each Value, and dispatches each primitive. The
// rules run in the parent trace, on the Values themselves.
class QuaxTrace final : public TransformTrace {
 public:
  QuaxTrace(TraceLabel label, const RuleTable& rules)
      : TransformTrace(std::move(label)), rules_(rules) {}
  // Continues `running`, whose tracers a custom call may have captured.
  QuaxTrace(Rc<const TraceRecord> running, const RuleTable& rules)
      : TransformTrace(std::move(running)), rules_(rules) {}

  // Between tracers and what they stand for: an array or a Value. None and a
  // null array stand for each other.
  Array Wrap(const Tree& value) const;
  Arrays Wrap(const Trees& values) const;
  Tree Unwrap(const Array& x) const;
  Trees Unwrap(ArraySpan arrays) const;

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override;

 private:
  Trees Apply(const Primitive& primitive, const Trees& operands) const;

  const RuleTable& rules_;
};

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_QUAX_TRACE_H_
