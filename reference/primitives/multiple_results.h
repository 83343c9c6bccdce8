// The base of every primitive that is one backend operation with several
// results.

#ifndef REFERENCE_PRIMITIVES_MULTIPLE_RESULTS_H_
#define REFERENCE_PRIMITIVES_MULTIPLE_RESULTS_H_

#include "reference/primitives/operation_primitive.h"

namespace tracespec {

class MultipleResultsPrimitive : public OperationPrimitive {
 public:
  // Binds it.
  Arrays operator()(ArraySpan operands) const;

  Types InferTypes(const OperandTypes& operands) const final;
  Arrays Evaluate(ArraySpan operands) const final;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const final;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const final;

 protected:
  using OperationPrimitive::OperationPrimitive;

  // As those of ArrayPrimitive, except that JvpRule computes the results too:
  // it may get them and their tangents from one call.
  virtual Types TypeRule(const OperandTypes& operands) const = 0;
  virtual Duals JvpRule(ArraySpan primals, ArraySpan tangents) const = 0;
  virtual Batch VmapRule(const NamedAxis& axis,
                         const Batch& operands) const = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_MULTIPLE_RESULTS_H_
