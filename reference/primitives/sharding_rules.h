// How the sharding of an operation's result follows from its operands'.

#ifndef REFERENCE_PRIMITIVES_SHARDING_RULES_H_
#define REFERENCE_PRIMITIVES_SHARDING_RULES_H_

#include <functional>
#include <string_view>

#include "reference/core/primitive.h"
#include "reference/rules/rules.h"

namespace tracespec {

// What a sharding rule works with: how each operand is split, and the answers
// that several rules share.
class Splits {
 public:
  Splits(std::string_view name, const OperandTypes& operands,
         const Shape& shape, Mesh mesh)
      : name_(name), operands_(operands), shape_(shape), mesh_(mesh) {}

  const OperandTypes& operands() const { return operands_; }
  // An operand's split, with an entry for each of its axes, or of the chosen.
  PartitionSpec Of(size_t operand) const;
  PartitionSpec Of(size_t operand, const Axes& chosen) const;
  static PartitionSpec Chained(PartitionSpec first,
                               const PartitionSpec& second);

  // An operand that is whole along an axis is cut up to fit the others.
  PartitionSpec Merged() const;
  // Operands that are split at all must be split alike.
  PartitionSpec Common() const;
  // The split of the result's shape that leaves each element of the first
  // operand on its device.
  PartitionSpec Reshaped() const;

  // Breaks `rule` if the operand is split along one of the chosen axes.
  void RequireWhole(size_t operand, const Axes& chosen, Rule rule) const;
  // Throws unless the result can have that split.
  void RequirePossible(const PartitionSpec& split) const;
  [[noreturn]] void Fail(Rule rule, std::string_view problem) const;

 private:
  [[noreturn]] void FailReshape() const;

  std::string_view name_;
  const OperandTypes& operands_;
  const Shape& shape_;  // The result's.
  Mesh mesh_;
};

// `result` with its sharding. It varies wherever an operand does, and `rule`
// gives its split if an operand has one.
Type ShardedResult(std::string_view name, const OperandTypes& operands,
                   const Type& result,
                   const std::function<PartitionSpec(const Splits&)>& rule);

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_SHARDING_RULES_H_
