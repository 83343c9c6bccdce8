// The base of every primitive that is one backend operation.

#ifndef REFERENCE_PRIMITIVES_OPERATION_PRIMITIVE_H_
#define REFERENCE_PRIMITIVES_OPERATION_PRIMITIVE_H_

#include <string>
#include <string_view>

#include "reference/core/primitive.h"
#include "reference/primitives/sharding_rules.h"

namespace tracespec {

// It has five rules: for types, jvp, transpose, vmap and sharding. Subclass
// ArrayPrimitive if there is one result, and else MultipleResultsPrimitive.
//
// Only the last rule knows of sharding. The others see whole arrays, and what
// they return is given the sharding that the types call for.
class OperationPrimitive : public Primitive {
 public:
  std::string_view name() const final { return name_; }
  std::string ParamsToString() const final {
    return ToString(operation_.params);
  }
  const Operation* operation() const final { return &operation_; }

 protected:
  // A `name` is for a primitive that shares another's opcode, as `square` does.
  explicit OperationPrimitive(Operation operation, std::string_view name = {});

  // How each result is split over a mesh. At least one operand is split.
  virtual PartitionSpec ShardingRule(const Splits& splits) const = 0;
  // What a type rule gave, with its sharding.
  Type Sharded(const OperandTypes& operands, Type result) const {
    for (size_t i = 0; i < operands.size(); ++i) {
      if (operands[i].sharding()) return WithShardingRule(operands, result);
    }
    return result;
  }
  static bool AnySharded(ArraySpan values);
  static Arrays AllUnsplit(ArraySpan values);

  Opcode opcode() const { return operation_.opcode; }
  template <typename Params>
  const Params& params() const {
    return operation_.get<Params>();
  }

  // Checks for type rules. The first goes by the table of operations, and the
  // second covers the operands from `first` on.
  void RequireDType(const Type& type) const {
    if (!operation_.info().dtypes.contains(type.dtype())) RejectDType(type);
  }
  void RequireOneDType(const OperandTypes& operands, size_t first = 0) const;
  void RequireAxes(const Axes& axes, const Type& type) const;
  [[noreturn]] void FailOperands(const OperandTypes& operands,
                                 std::string_view need) const;
  [[noreturn]] void RejectProductOfInputs() const;

 private:
  Type WithShardingRule(const OperandTypes& operands, const Type& result) const;
  [[noreturn]] void RejectDType(const Type& type) const;

  Operation operation_;
  std::string_view name_;
};

// A result is weak only if each operand from `first` on is.
bool AllWeak(const OperandTypes& operands, size_t first = 0);

// Makes a primitive that has parameters, and binds it.
template <typename P, typename... Args>
auto Apply(ArraySpan operands, Args&&... args) {
  return (*MakeRc<P>(std::forward<Args>(args)...))(operands);
}

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_OPERATION_PRIMITIVE_H_
