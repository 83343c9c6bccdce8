#include "reference/shortcuts/gradient_trace.h"

#include <array>
#include <stdexcept>

#include "reference/primitives/array_primitive.h"
#include "reference/primitives/borrowed_pair.h"

namespace tracespec {
namespace {

// These rules use the tangent once, in their last step. Any other would round
// in another order than its transpose does.
bool ScalesEachTangent(const Primitive& primitive) {
  using enum Opcode;
  const Operation* operation = primitive.operation();
  switch (operation ? operation->opcode : kAdd) {
    case kMul:
    case kSin:
    case kCos:
    case kExp:
    case kExpm1:
    case kLog:
    case kLog1p:
    case kLogistic:
    case kSqrt:
    case kRsqrt:
      return true;
    default:
      return false;
  }
}

// The equation keeps more than the rule's residuals, which is only worth it
// where the overhead counts and the memory does not.
bool IsSmallAndPlain(const Type& type) {
  constexpr int64_t kLargest = 256;
  if (!type->is_array()) return false;
  const auto& array = static_cast<const ArrayType&>(*type.operator->());
  return array.size <= kLargest && IsFloating(array.dtype) && !array.weak &&
         !array.sharding;
}

}  // namespace

// Its operands are the tangents that are not zero.
class Diagonal final : public Primitive {
 public:
  explicit Diagonal(const Primitive& primitive)
      : primitive_(static_cast<const ArrayPrimitive&>(primitive)) {}

  std::string_view name() const override { return primitive_.name(); }
  Types InferTypes(const OperandTypes&) const override {
    Types types;
    types.emplace_back(result.type());
    return types;
  }
  Arrays Evaluate(ArraySpan) const override {
    throw std::logic_error("the linear map of a gradient is applied");
  }

  // The last operand comes first, as it would from the transposed equations.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    for (Array& x : primals) Revive(x);
    Revive(result);
    const Array zero;
    size_t next = operands.size();
    for (size_t i = primals.size(); i-- > 0;) {
      if (!has_tangent[i]) continue;
      const BorrowedPair tangents(i == 0 ? cotangents[0] : zero,
                                  i == 0 ? zero : cotangents[0]);
      operands[--next].accumulator->Add(
          primitive_.JvpRule(primals, result, tangents.span()));
    }
  }

  mutable Arrays primals;
  mutable Array result;
  std::array<bool, 2> has_tangent = {};

 private:
  // The function may have deleted an array that the rule would have read by
  // then.
  static void Revive(Array& x) {
    if (x.node()->is_deleted()) x = Distinct(x);
  }

  const ArrayPrimitive& primitive_;  // Each of those above is immortal.
};

Arrays GradientTrace::Process(const Primitive& primitive, ArraySpan operands) {
  if (!ScalesEachTangent(primitive) || &parent() != &EvalTrace() ||
      !IsSmallAndPlain(operands[0].type()))
    return LinearizeTrace::Process(primitive, operands);
  const Rc<Diagonal> diagonal = MakeRc<Diagonal>(primitive);
  Arrays tangents;
  for (size_t i = 0; i < operands.size(); ++i) {
    const auto* tracer = Own<JvpTracer>(operands[i]);
    const Array& primal = tracer ? tracer->primal : operands[i];
    if (primal.node()->kind() != ArrayNode::Kind::kBuffer ||
        !primal.type().is(operands[0].type()))
      return LinearizeTrace::Process(primitive, operands);
    CheckUsable(primal);
    diagonal->primals.push_back(primal);
    diagonal->has_tangent[i] = tracer != nullptr;
    if (tracer) tangents.push_back(tracer->tangent);
  }
  Arrays results = parent().Process(primitive, diagonal->primals);
  if (tangents.empty()) return results;
  diagonal->result = std::move(results[0]);
  results[0] = Array(
      MakeRc<JvpTracer>(record(), diagonal->result,
                        std::move(tangents_.Record(*diagonal, tangents)[0])));
  return results;
}

}  // namespace tracespec
