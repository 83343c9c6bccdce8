// The base of the primitives that treat each element alike.

#ifndef REFERENCE_PRIMITIVES_ELEMENTWISE_H_
#define REFERENCE_PRIMITIVES_ELEMENTWISE_H_

#include "reference/primitives/array_primitive.h"

namespace tracespec {

// Operands have one shape, but any of them may be a scalar instead. Those of a
// binary primitive may also have axes of size 1, which are stretched.
class ElementwisePrimitive : public ArrayPrimitive {
 protected:
  using ArrayPrimitive::ArrayPrimitive;

  Batched VmapRule(const NamedAxis& axis, const Batch& operands) const final;
  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Merged();
  }

  // An operand that has the result's shape.
  const Type& LargestOperand(const OperandTypes& operands) const;
  // Adds `cotangent` to a linear operand, summed where that was stretched.
  static void Accumulate(const TransposeOperand& operand,
                         const Array& cotangent);
};

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_ELEMENTWISE_H_
