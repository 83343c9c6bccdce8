// Changing an array's dtype or weakness.

#include "reference/core/trace.h"
#include "reference/primitives/elementwise.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

class Convert final : public ElementwisePrimitive {
 public:
  explicit Convert(ConvertParams target)
      : ElementwisePrimitive({Opcode::kConvertElementType, target}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    const auto [dtype, weak] = params<ConvertParams>();
    const Type result = operands[0].WithDType(dtype, weak);
    RequireDType(operands[0]);
    RequireDType(result);
    return result;
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const Type& type = operands[0].type();
    // An integer is no linear function of a float, nor the reverse.
    if (IsInexact(type.dtype()) != IsInexact(cotangent.dtype())) return;
    operands[0].accumulator->Add(
        convert_element_type(cotangent, type.dtype(), type.weak_type()));
  }
};

}  // namespace

Array copy(const Array& x) {
  if (x.tracer() || x.dtype() == DType::kFloat0 || !CurrentTrace().IsStaged())
    return x;
  return Apply<Convert>({x}, ConvertParams{x.dtype(), x.weak_type()});
}

Array convert_element_type(const Array& x, DType dtype, bool weak) {
  if (x.dtype() == dtype && x.weak_type() == weak) return x;
  return Apply<Convert>({x}, ConvertParams{dtype, weak});
}

}  // namespace tracespec::lax
