// Reading and writing blocks of an array at positions that another array gives.

#include "reference/primitives/array_primitive.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// The operands start with the array and the indices.
class Indexing : public ArrayPrimitive {
 protected:
  using ArrayPrimitive::ArrayPrimitive;

  // The shape of all the chosen blocks together.
  Shape BlocksShape(const OperandTypes& operands) const {
    const Span<int64_t> shape = operands[0].shape(),
                        indices = operands[1].shape();
    if (!IsInteger(operands[1].dtype()) || indices.empty() ||
        indices.back() < 1 || indices.back() > std::ssize(shape)) {
      FailOperands(
          operands,
          "integer indices whose last axis names some of the array's axes");
    }
    return Concat(indices.first(indices.size() - 1),
                  shape.subspan(indices.back()));
  }

  // Puts the batch first in each operand, and makes it one more indexed axis.
  static Arrays IndexTheBatch(const NamedAxis& axis, const Batch& operands) {
    Arrays aligned = BatchInFront(axis, operands);
    if (SizeOf(aligned[1].dtype()) < 4)
      aligned[1] = convert_element_type(aligned[1], DType::kInt32);
    Shape shape = aligned[1].shape();
    shape.back() = 1;
    aligned[1] = concatenate(
        {broadcasted_iota(aligned[1].dtype(), shape, 0), aligned[1]},
        shape.size() - 1);
    return aligned;
  }

  // Along a split axis, an index could name another device's element.
  static Axes WholeIndexedAxes(const Splits& splits) {
    Axes indexed = AxisRange(0, splits.operands()[1].shape().back());
    splits.RequireWhole(0, indexed, Rule::kShardingAmbiguousIndex);
    return indexed;
  }

  const Array& KnownIndices(const Array& cotangent,
                            Span<TransposeOperand> operands) const {
    if (operands[1].is_linear())
      ArrayPrimitive::TransposeRule(cotangent, operands);
    return operands[1].value;
  }
};

class Gather final : public Indexing {
 public:
  explicit Gather(bool clamp)
      : Indexing({Opcode::kGather, GatherParams{clamp}}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    return operands[0].WithShape(BlocksShape(operands));
  }

  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    return (*this)({tangents[0], primals[1]});
  }

  // As in JAX, a block that the gather itself clamped sends nothing back.
  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const Array zeros = Zeros(operands[0].type().WithWeakType(false));
    operands[0].accumulator->Add(
        scatter_add(zeros, KnownIndices(cotangent, operands), cotangent));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    const auto& [values, dims] = operands;
    if (dims[0] == kUnbatched)
      return {(*this)({values[0], MoveAxis(values[1], dims[1], 0)}), 0};
    return {(*this)(IndexTheBatch(axis, operands)), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    const Axes indexed = WholeIndexedAxes(splits);
    const OperandTypes& operands = splits.operands();
    return Splits::Chained(
        splits.Of(1, AxisRange(0, operands[1].ndim() - 1)),
        splits.Of(0, OtherAxes(operands[0].ndim(), indexed)));
  }
};

// The third operand holds the blocks to write or to add.
class Scatter final : public Indexing {
 public:
  explicit Scatter(Opcode opcode) : Indexing({opcode}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    RequireDType(operands[0]);
    if (operands[2].shape() != BlocksShape(operands) ||
        operands[2].dtype() != operands[0].dtype()) {
      FailOperands(operands,
                   "updates with the shape and dtype of the chosen blocks");
    }
    return operands[0];
  }

  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    return (*this)({Instantiate(tangents[0], primals[0].type()), primals[1],
                    Instantiate(tangents[2], primals[2].type())});
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const Array& indices = KnownIndices(cotangent, operands);
    const bool overwrites = opcode() == Opcode::kScatter;
    const Array zeros =
        Zeros(cotangent.type().WithShape(operands[2].type().shape()));
    if (operands[0].is_linear())
      operands[0].accumulator->Add(
          overwrites ? scatter(cotangent, indices, zeros) : cotangent);
    if (!operands[2].is_linear()) return;
    const Array blocks = gather(cotangent, indices, /*clamp=*/false);
    const bool has_rivals =
        overwrites && indices.size() > indices.shape().back();
    operands[2].accumulator->Add(
        has_rivals
            ? select(Survivors(cotangent.shape(), indices, blocks.shape()),
                     blocks, zeros)
            : blocks);
  }

  // Which updates no later one overwrites: scatter their numbers, and look.
  static Array Survivors(Shape shape, const Array& indices,
                         const Shape& updates_shape) {
    Shape numbers_shape = indices.shape();
    shape.resize(numbers_shape.back());
    numbers_shape.pop_back();
    const Array numbers = reshape(
        broadcasted_iota(DType::kInt32, {NumElements(numbers_shape)}, 0),
        numbers_shape);
    const Array written =
        scatter(Zeros(Type(DType::kInt32, shape)), indices, numbers);
    return broadcast_in_dim(
        eq(gather(written, indices, /*clamp=*/false), numbers), updates_shape,
        AxisRange(0, numbers.ndim()));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    return {(*this)(IndexTheBatch(axis, operands)), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    WholeIndexedAxes(splits);
    return splits.Of(0);
  }
};

}  // namespace

Array gather(const Array& x, const Array& indices, bool clamp) {
  return Apply<Gather>({x, indices}, clamp);
}

Array scatter(const Array& x, const Array& indices, const Array& updates) {
  return Apply<Scatter>({x, indices, updates}, Opcode::kScatter);
}

Array scatter_add(const Array& x, const Array& indices, const Array& updates) {
  return Apply<Scatter>({x, indices, updates}, Opcode::kScatterAdd);
}

}  // namespace tracespec::lax
