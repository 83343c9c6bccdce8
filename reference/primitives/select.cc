// Choosing between arrays, element by element.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/elementwise.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// The operands are the selector, then the cases.
class Select final : public ElementwisePrimitive {
 public:
  Select() : ElementwisePrimitive({Opcode::kSelectN}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    if (operands.size() < 2) FailOperands(operands, "at least one case");
    RequireDType(operands[0]);
    RequireOneDType(operands, 1);
    return LargestOperand(operands).WithDType(operands[1].dtype(),
                                              AllWeak(operands, 1));
  }

  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    Arrays operands = {primals[0]};
    for (const Array& tangent : tangents.subspan(1))
      operands.push_back(tangent.is_null() ? ScalarLike(result, 0) : tangent);
    return BroadcastTo((*this)(operands), result.shape());
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    if (operands[0].is_linear())
      ArrayPrimitive::TransposeRule(cotangent, operands);
    for (size_t i = 1; i < operands.size(); ++i) {
      if (!operands[i].is_linear()) continue;
      Arrays only_this(operands.size(), ScalarLike(cotangent, 0));
      only_this[0] = operands[0].value;
      only_this[i] = cotangent;
      Accumulate(operands[i], (*this)(only_this));
    }
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Common();
  }
};

}  // namespace

Array select_n(const Array& which, ArraySpan cases) {
  static const Select& kSelect = MakeImmortal<Select>();
  Arrays operands = {which};
  operands.append(cases);
  return kSelect(operands);
}

Array select(const Array& condition, const Array& on_true,
             const Array& on_false) {
  if (on_true.shape() != on_false.shape() ||
      (condition.ndim() != 0 && condition.shape() != on_true.shape())) {
    throw TypeError(Format(
        "`select` needs operands of one shape, but was given {}, {} and {}",
        condition.type().ToString(), on_true.type().ToString(),
        on_false.type().ToString()));
  }
  return select_n(condition, {on_false, on_true});
}

}  // namespace tracespec::lax
