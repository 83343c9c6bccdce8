// Reading and writing blocks of an array at positions that another array gives.

#include "reference/base/format.h"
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

  const Array& KnownIndices(Span<TransposeOperand> operands) const {
    if (operands[1].is_linear()) RejectLinearIndex(name());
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
    const Array& indices = KnownIndices(operands);
    const Array zeros = Zeros(operands[0].type().WithWeakType(false));
    operands[0].accumulator->Add(scatter_add(zeros, indices, cotangent));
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

// The third operand holds the blocks that change those of the array.
class Update : public Indexing {
 protected:
  using Indexing::Indexing;

 private:
  Type TypeRule(const OperandTypes& operands) const final {
    RequireDType(operands[0]);
    if (operands[2].shape() != BlocksShape(operands) ||
        operands[2].dtype() != operands[0].dtype()) {
      FailOperands(operands,
                   "updates with the shape and dtype of the chosen blocks");
    }
    return operands[0];
  }

  Batched VmapRule(const NamedAxis& axis, const Batch& operands) const final {
    return {(*this)(IndexTheBatch(axis, operands)), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const final {
    WholeIndexedAxes(splits);
    return splits.Of(0);
  }
};

// Writes the blocks, or adds them.
class Scatter final : public Update {
 public:
  explicit Scatter(Opcode opcode) : Update({opcode}) {}

 private:
  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    return (*this)({Instantiate(tangents[0], primals[0].type()), primals[1],
                    Instantiate(tangents[2], primals[2].type())});
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const Array& indices = KnownIndices(operands);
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
};

class ScatterExtreme final : public Update {
 public:
  explicit ScatterExtreme(Opcode opcode) : Update({opcode}) {}

 private:
  // The values that tie for an element share its derivative equally.
  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    const Array &x = primals[0], &indices = primals[1], &updates = primals[2];
    const auto where_equal = [&](const Array& a, const Array& b,
                                 const Array& value) {
      const Array zero = ScalarLike(result, 0);
      return select_n(eq(a, b), {zero, value.is_null() ? zero : value});
    };
    const Array reached = gather(result, indices, /*clamp=*/false);
    const auto over_winners = [&](const Array& of_x, const Array& of_updates) {
      return scatter_add(where_equal(x, result, of_x), indices,
                         where_equal(updates, reached, of_updates));
    };
    const Array one = ScalarLike(result, 1);
    return div(over_winners(tangents[0], tangents[2]),
               max(over_winners(one, one), one));
  }
};

class ScatterMul final : public Update {
 public:
  explicit ScatterMul(bool unique_indices)
      : Update({Opcode::kScatterMul, ScatterMulParams{unique_indices}}) {}

 private:
  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    const Array &x = primals[0], &indices = primals[1];
    Array by_x = tangents[0].is_null()
                     ? Array()
                     : (*this)({tangents[0], indices, primals[2]});
    if (tangents[2].is_null()) return by_x;
    RequireUnique(indices.type());
    return AddTangents(
        by_x, mul(x, scatter_add(Zeros(x.type()), indices, tangents[2])));
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const Array& indices = KnownIndices(operands);
    if (operands[0].is_linear() && operands[2].is_linear())
      RejectProductOfInputs();
    if (operands[0].is_linear())
      return operands[0].accumulator->Add(
          (*this)({cotangent, indices, operands[2].value}));
    RequireUnique(indices.type());
    operands[2].accumulator->Add(
        gather(mul(cotangent, operands[0].value), indices, /*clamp=*/false));
  }

  // Otherwise the slope for one factor is the product of its rivals.
  void RequireUnique(const Type& indices) const {
    if (params<ScatterMulParams>().unique_indices) return;
    Reject(
        Rule::kArrayScatterMulDerivative,
        Format("the factors go to {}, which may repeat",
               CountOf(indices.size() / indices.shape().back(), "position")));
  }
};

}  // namespace

Array gather(const Array& x, const Array& indices, bool clamp) {
  return Apply<Gather>({x, indices}, clamp);
}

Array scatter(const Array& x, const Array& indices, const Array& updates) {
  return Apply<Scatter>({x, indices, updates}, Opcode::kScatter);
}

Array scatter_max(const Array& x, const Array& indices, const Array& updates) {
  return Apply<ScatterExtreme>({x, indices, updates}, Opcode::kScatterMax);
}

Array scatter_min(const Array& x, const Array& indices, const Array& updates) {
  return Apply<ScatterExtreme>({x, indices, updates}, Opcode::kScatterMin);
}

Array scatter_mul(const Array& x, const Array& indices, const Array& updates,
                  bool unique_indices) {
  return Apply<ScatterMul>({x, indices, updates}, unique_indices);
}

Array scatter_add(const Array& x, const Array& indices, const Array& updates) {
  return Apply<Scatter>({x, indices, updates}, Opcode::kScatterAdd);
}

}  // namespace tracespec::lax
