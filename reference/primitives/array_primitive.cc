#include "reference/primitives/array_primitive.h"

#include <algorithm>

#include "reference/core/trace.h"
#include "reference/devices/backend.h"
#include "reference/primitives/borrowed_pair.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

Array ArrayPrimitive::operator()(ArraySpan operands) const {
  return std::move(Bind(*this, operands)[0]);
}

Array ArrayPrimitive::operator()(const Array& x, const Array& y) const {
  return (*this)(BorrowedPair(x, y).span());
}

Types ArrayPrimitive::InferTypes(const OperandTypes& operands) const {
  Types results;
  results.push_back(ResultType(operands));
  return results;
}

Arrays ArrayPrimitive::Evaluate(ArraySpan operands) const {
  const Type result = ResultType(operands);
  return CurrentBackend().Run(*operation(), operands, {&result, 1});
}

Duals ArrayPrimitive::Jvp(ArraySpan primals, ArraySpan tangents) const {
  Duals duals = {Bind(*this, primals)};
  const Array& result = duals.primals[0];
  if (!IsInexact(result.dtype())) {
    duals.tangents.push_back(Array());
  } else if (AnySharded(primals)) {
    duals.tangents.push_back(WithShardingOf(
        result.type(), JvpRule(AllUnsplit(primals), lax::Unsplit(result),
                               AllUnsplit(tangents))));
  } else {
    duals.tangents.push_back(JvpRule(primals, result, tangents));
  }
  return duals;
}

void ArrayPrimitive::Transpose(ArraySpan cotangents,
                               Span<TransposeOperand> operands) const {
  const auto is_sharded = [](const TransposeOperand& operand) {
    return operand.type().is_sharded();
  };
  if (std::ranges::none_of(operands, is_sharded))
    return TransposeRule(cotangents[0], operands);
  TransposeOperands whole(operands);
  for (TransposeOperand& operand : whole)
    operand.value = lax::Unsplit(operand.value);
  TransposeRule(lax::Unsplit(cotangents[0]), whole);
}

Batch ArrayPrimitive::Vmap(const NamedAxis& axis, const Batch& operands) const {
  const auto& [values, dims] = operands;
  if (!AnySharded(values)) {
    auto [value, dim] = VmapRule(axis, operands);
    return {{std::move(value)}, {dim}};
  }
  Types elements;
  for (size_t i = 0; i < values.size(); ++i)
    elements.push_back(UnbatchedType(values[i], dims[i]));
  const auto [value, dim] = VmapRule(axis, {AllUnsplit(values), dims});
  return {
      {WithShardingOf(ResultType(elements).WithBatch(dim, axis.size), value)},
      {dim}};
}

Array ArrayPrimitive::JvpRule(ArraySpan, const Array&,
                              ArraySpan tangents) const {
  return (*this)(tangents);
}

void ArrayPrimitive::TransposeRule(const Array&, Span<TransposeOperand>) const {
  RejectNonlinear(name());
}

}  // namespace tracespec
