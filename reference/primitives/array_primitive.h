// The base of every primitive that is one backend operation with one result.

#ifndef REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_
#define REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_

#include <string>
#include <string_view>

#include "reference/core/primitive.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {

// A set of dtypes that a primitive accepts.
struct DTypeSet {
  bool (*contains)(DType);
  std::string_view description;
};
extern const DTypeSet kAnyDType, kNumeric, kRealNumeric, kInexact, kFloating,
    kComplex, kBitwise;

struct Batched {
  Array value;
  BatchDim dim;
};

class ArrayPrimitive : public Primitive {
 public:
  // Binds it.
  Array operator()(ArraySpan operands) const;
  Array operator()(const Array& x) const { return (*this)(ArraySpan(&x, 1)); }
  Array operator()(const Array& x, const Array& y) const;

  std::string_view name() const final { return name_; }
  std::string ParamsToString() const final {
    return operation_.ParamsToString();
  }
  const Operation* operation() const final { return &operation_; }

  Types InferTypes(const OperandTypes& operands) const final;
  Arrays Evaluate(ArraySpan operands) const final;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const final;
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const final;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const final;

 protected:
  ArrayPrimitive(std::string_view name, Operation operation)
      : name_(name), operation_(std::move(operation)) {}

  // The four rules, for a single result.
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

  Opcode opcode() const { return operation_.opcode; }
  template <typename Params>
  const Params& params() const {
    return operation_.get<Params>();
  }

  // Checks for type rules. The second covers the operands from `first` on.
  void RequireDType(const Type& type, const DTypeSet& accepted) const {
    if (!accepted.contains(type.dtype())) RejectDType(type, accepted);
  }
  void RequireOneDType(const OperandTypes& operands, size_t first = 0) const;
  void RequireAxes(const Axes& axes, const Type& type) const;
  [[noreturn]] void FailOperands(const OperandTypes& operands,
                                 std::string_view need) const;
  [[noreturn]] void RejectProductOfInputs() const;

 private:
  [[noreturn]] void RejectDType(const Type& type,
                                const DTypeSet& accepted) const;
  Type ResultType(const OperandTypes& operands) const;

  std::string_view name_;
  Operation operation_;
};

// A result is weak only if each operand from `first` on is.
bool AllWeak(const OperandTypes& operands, size_t first = 0);

// Operands have one shape, but any of them may be a scalar instead. Those of a
// binary primitive may also have axes of size 1, which are stretched.
class ElementwisePrimitive : public ArrayPrimitive {
 protected:
  using ArrayPrimitive::ArrayPrimitive;

  Batched VmapRule(const NamedAxis& axis, const Batch& operands) const final;

  // An operand that has the result's shape.
  const Type& LargestOperand(const OperandTypes& operands) const;
  // Adds `cotangent` to a linear operand, summed where that was stretched.
  static void Accumulate(const TransposeOperand& operand,
                         const Array& cotangent);
};

// Makes a primitive that has parameters, and binds it.
template <typename P, typename... Args>
Array Apply(ArraySpan operands, Args&&... args) {
  return (*MakeRc<P>(std::forward<Args>(args)...))(operands);
}

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_ARRAY_PRIMITIVE_H_
