// Changing an array's dtype or weakness.

#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/primitives/elementwise.h"
#include "reference/primitives/helpers.h"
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

class Bitcast final : public ArrayPrimitive {
 public:
  explicit Bitcast(DType dtype)
      : ArrayPrimitive(
            {Opcode::kBitcastConvertType, ConvertParams{dtype, false}}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    const DType from = operands[0].dtype(), to = params<ConvertParams>().dtype;
    RequireDType(operands[0]);
    RequireDType(Type(to, {}));
    if (from != to && (from == DType::kBool || to == DType::kBool ||
                       IsComplex(from) || IsComplex(to)))
      FailOperands(operands, "integers or floats on both sides");
    Shape shape = operands[0].shape();
    if (SizeOf(from) > SizeOf(to)) shape.push_back(SizeOf(from) / SizeOf(to));
    if (SizeOf(from) < SizeOf(to)) {
      if (shape.empty() || shape.back() * SizeOf(from) != SizeOf(to))
        throw ValueError(Format("the last axis of {} does not make one {}",
                                operands[0].ToString(), NameOf(to)));
      shape.pop_back();
    }
    return {to, shape};
  }

  Array JvpRule(ArraySpan, const Array&, ArraySpan) const override {
    return {};
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    return {(*this)(BatchInFront(axis, operands)), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    const Type& x = splits.operands()[0];
    if (SizeOf(x.dtype()) < SizeOf(params<ConvertParams>().dtype))
      splits.RequireWhole(0, {x.ndim() - 1}, Rule::kShardingAlongSplitAxis);
    return Trimmed(splits.Of(0));
  }
};

}  // namespace

Array bitcast_convert_type(const Array& x, DType dtype) {
  return Apply<Bitcast>({x}, dtype);
}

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
