#include "reference/core/primitive.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"

namespace tracespec {

std::string OperandTypes::ToString() const {
  return Join(
      types_, [](const Type* type) { return type->ToString(); }, " and ");
}

Duals Primitive::Jvp(ArraySpan, ArraySpan) const {
  throw NotImplementedError(Format("`{}` has no derivative", name()));
}

void Primitive::Transpose(ArraySpan, Span<TransposeOperand>) const {
  RejectNonlinear(name());
}

Batch Primitive::Vmap(const NamedAxis&, const Batch&) const {
  throw NotImplementedError(Format("`{}` has no batching rule", name()));
}

std::optional<DceResult> PrimitiveHooks::Dce(const Mask&) const {
  return std::nullopt;
}

Rc<const CustomCall> PrimitiveHooks::AsCustomCall() const { return nullptr; }

Arrays PrimitiveHooks::EvaluateAndReuse(Arrays&& operands) const {
  return static_cast<const Primitive&>(*this).Evaluate(operands);
}

}  // namespace tracespec
