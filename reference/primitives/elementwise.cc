#include "reference/primitives/elementwise.h"

#include <optional>

#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {

const Type& ElementwisePrimitive::LargestOperand(
    const OperandTypes& operands) const {
  const Type* largest = &operands[0];
  for (size_t i = 1; i < operands.size(); ++i) {
    if (largest->ndim() == 0) {
      largest = &operands[i];
    } else if (operands[i].ndim() != 0 &&
               operands[i].shape() != largest->shape()) {
      FailOperands(operands, "operands of one shape");
    }
  }
  return *largest;
}

void ElementwisePrimitive::Accumulate(const TransposeOperand& operand,
                                      const Array& cotangent) {
  if (!operand.is_linear()) return;
  const Shape& shape = operand.type().shape();
  if (operand.type().is(cotangent.type()) || shape == cotangent.shape())
    return operand.accumulator->Add(cotangent);
  Axes stretched;
  for (int64_t axis = 0; axis < cotangent.ndim(); ++axis) {
    if (shape.empty() || shape[axis] != cotangent.shape()[axis])
      stretched.push_back(axis);
  }
  operand.accumulator->Add(
      lax::reshape(lax::reduce_sum(cotangent, stretched), shape));
}

Batched ElementwisePrimitive::VmapRule(const NamedAxis& axis,
                                       const Batch& operands) const {
  const auto& [values, dims] = operands;
  // As in JAX, the batch stays where it is if all operands have it there.
  Shape shape;
  std::optional<int64_t> common;
  bool agree = true;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i].ndim() == 0) continue;
    const Shape own = UnbatchedType(values[i], dims[i]).shape();
    agree &= !common || (dims[i] == *common && own == shape);
    common = dims[i];
    if (!own.empty()) shape = own;
  }
  const int64_t dim = agree ? *common : 0;
  shape.insert(dim, axis.size);

  Arrays aligned;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i].ndim() == 0) {
      aligned.push_back(values[i]);
    } else if (values[i].ndim() == 1 && dims[i] == 0) {
      aligned.push_back(lax::broadcast_in_dim(values[i], shape, {dim}));
    } else {
      aligned.push_back(MoveBatch(axis, values[i], dims[i], dim));
    }
  }
  return {(*this)(aligned), dim};
}

}  // namespace tracespec
