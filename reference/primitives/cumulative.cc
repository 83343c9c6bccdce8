// Primitives that keep a running total along an axis.

#include "reference/primitives/array_primitive.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// `Self` is the subclass, which batching makes again with another axis.
template <typename Self>
class Cumulative : public ArrayPrimitive {
 public:
  Cumulative(Opcode opcode, int64_t axis, bool reverse)
      : ArrayPrimitive({opcode, CumulativeParams{axis, reverse}}) {}

 protected:
  int64_t axis() const { return params<CumulativeParams>().axis; }
  bool reverse() const { return params<CumulativeParams>().reverse; }

  Type TypeRule(const OperandTypes& operands) const final {
    RequireDType(operands[0]);
    RequireAxes({axis()}, operands[0]);
    return operands[0];
  }

  Batched VmapRule(const NamedAxis&, const Batch& operands) const final {
    const int64_t dim = operands.dims[0];
    return {Apply<Self>(operands.values, opcode(), axis() + (axis() >= dim),
                        reverse()),
            dim};
  }

  PartitionSpec ShardingRule(const Splits& splits) const final {
    splits.RequireWhole(0, {axis()}, Rule::kShardingAlongSplitAxis);
    return splits.Of(0);
  }
};

class Cumsum final : public Cumulative<Cumsum> {
  using Cumulative::Cumulative;

  // An element is part of every sum from its own on.
  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(cumsum(cotangent, axis(), !reverse()));
  }
};

}  // namespace

Array cumsum(const Array& x, int64_t axis, bool reverse) {
  return Apply<Cumsum>({x}, Opcode::kCumsum, axis, reverse);
}

}  // namespace tracespec::lax
