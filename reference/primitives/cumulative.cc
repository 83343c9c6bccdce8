// Primitives that keep a running total along an axis.

#include "reference/base/error.h"
#include "reference/base/format.h"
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
    if (axis() < 0)
      Reject(Rule::kCumulativeNegativeAxis,
             Format("`{}` was given axis {}", name(), axis()));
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

class Cumprod final : public Cumulative<Cumprod> {
  using Cumulative::Cumulative;

  // Each round multiplies by the products that end `step` places earlier, and
  // so doubles their length. Dividing by each factor would be shorter, but
  // fails where a factor is zero.
  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    Array x = primals[0], dx = tangents[0];
    const int64_t length = x.shape()[axis()];
    for (int64_t step = 1; step < length; step *= 2) {
      const auto part = [&](const Array& all, int64_t from, int64_t to) {
        return reverse() ? slice_in_dim(all, length - to, length - from, axis())
                         : slice_in_dim(all, from, to, axis());
      };
      const auto with_rest = [&](const Array& all, const Array& rest) {
        const Array done = part(all, 0, step);
        return concatenate(reverse() ? Arrays{rest, done} : Arrays{done, rest},
                           axis());
      };
      const Array earlier = part(x, 0, length - step),
                  later = part(x, step, length);
      dx = with_rest(dx, add(mul(part(dx, 0, length - step), later),
                             mul(earlier, part(dx, step, length))));
      x = with_rest(x, mul(earlier, later));
    }
    return dx;
  }
};

}  // namespace

Array cumprod(const Array& x, int64_t axis, bool reverse) {
  return Apply<Cumprod>({x}, Opcode::kCumprod, axis, reverse);
}

Array cumsum(const Array& x, int64_t axis, bool reverse) {
  return Apply<Cumsum>({x}, Opcode::kCumsum, axis, reverse);
}

}  // namespace tracespec::lax
