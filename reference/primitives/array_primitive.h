// The base of every primitive that is one backend operation with one result.

#ifndef REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_
#define REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_

#include "reference/primitives/operation_primitive.h"

namespace tracespec {

struct Batched {
  Array value;
  BatchDim dim;
};

class ArrayPrimitive : public OperationPrimitive {
 public:
  // Binds it.
  Array operator()(ArraySpan operands) const;
  Array operator()(const Array& x) const { return (*this)(ArraySpan(&x, 1)); }
  Array operator()(const Array& x, const Array& y) const;

  Types InferTypes(const OperandTypes& operands) const final;
  Arrays Evaluate(ArraySpan operands) const final;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const final;
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const final;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const final;

 protected:
  using OperationPrimitive::OperationPrimitive;

  // These and ShardingRule are the five rules.
  virtual Type TypeRule(const OperandTypes& operands) const = 0;
  // The result's tangent; at least one of `tangents` is not zero. The default
  // suits a primitive that is linear in its only operand.
  virtual Array JvpRule(ArraySpan primals, const Array& result,
                        ArraySpan tangents) const;
  // `cotangent` is not zero. The default refuses.
  virtual void TransposeRule(const Array& cotangent,
                             Span<TransposeOperand> operands) const;
  // At least one operand is batched.
  virtual Batched VmapRule(const NamedAxis& axis,
                           const Batch& operands) const = 0;

 private:
  friend class Diagonal;  // See shortcuts/gradient_trace.h.

  Type ResultType(const OperandTypes& operands) const {
    return Sharded(operands, TypeRule(operands));
  }
};

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_
