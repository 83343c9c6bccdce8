// Primitives that rearrange or repeat all of an array's elements.

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/array_primitive.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

class BroadcastInDim final : public ArrayPrimitive {
 public:
  explicit BroadcastInDim(ShapeParams target)
      : ArrayPrimitive({Opcode::kBroadcastInDim, std::move(target)}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    const auto& [shape, axes] = params<ShapeParams>();
    const Shape& own = operands[0].shape();
    bool fits = axes.size() == own.size();
    for (size_t i = 0; fits && i < axes.size(); ++i) {
      fits = axes[i] > (i == 0 ? -1 : axes[i - 1]) &&
             axes[i] < std::ssize(shape) &&
             (own[i] == 1 || own[i] == shape[axes[i]]);
    }
    if (!fits)
      FailOperands(
          operands,
          "each axis to keep its order, and its size unless that is 1");
    return operands[0].WithShape(shape);
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const auto& [shape, axes] = params<ShapeParams>();
    const Shape& own = operands[0].type().shape();
    Axes kept;
    for (size_t i = 0; i < axes.size(); ++i) {
      if (own[i] == shape[axes[i]]) kept.push_back(axes[i]);
    }
    operands[0].accumulator->Add(
        reshape(reduce_sum(cotangent, OtherAxes(shape.size(), kept)), own));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    const auto& [shape, axes] = params<ShapeParams>();
    const Array x = MoveAxis(operands.values[0], operands.dims[0], 0);
    return {broadcast_in_dim(x, Concat({axis.size}, shape),
                             Concat({0}, AfterInserting(0, axes))),
            0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    const auto& [shape, targets] = params<ShapeParams>();
    PartitionSpec split(shape.size());
    const PartitionSpec own = splits.Of(0);
    for (size_t i = 0; i < own.size(); ++i) split[targets[i]] = own[i];
    return split;
  }
};

class Reshape final : public ArrayPrimitive {
 public:
  Reshape(std::string_view name, Shape shape)
      : ArrayPrimitive({Opcode::kReshape, ShapeParams{std::move(shape)}},
                       name) {}

 private:
  const Shape& shape() const { return params<ShapeParams>().shape; }

  Type TypeRule(const OperandTypes& operands) const override {
    if (NumElements(shape()) != operands[0].size()) {
      Reject(
          Rule::kArrayReshapeSize,
          Format("{} has {}, but the shape {} has {}", operands[0].ToString(),
                 CountOf(operands[0].size(), "element"), FormatTuple(shape()),
                 NumElements(shape())));
    }
    return operands[0].WithShape(shape());
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(
        reshape(cotangent, operands[0].type().shape()));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    return {reshape(MoveAxis(operands.values[0], operands.dims[0], 0),
                    Concat({axis.size}, shape())),
            0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Reshaped();
  }
};

class Permute final : public ArrayPrimitive {
 public:
  explicit Permute(Axes permutation)
      : ArrayPrimitive(
            {Opcode::kTranspose, AxesParams{std::move(permutation)}}) {}

 private:
  const Axes& permutation() const { return params<AxesParams>().axes; }

  Type TypeRule(const OperandTypes& operands) const override {
    if (!std::ranges::is_permutation(permutation(),
                                     AxisRange(0, operands[0].ndim())))
      FailOperands(operands, "each axis once");
    return operands[0].WithShape(Pick(operands[0].shape(), permutation()));
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(
        transpose(cotangent, InversePermutation(permutation())));
  }

  Batched VmapRule(const NamedAxis&, const Batch& operands) const override {
    const int64_t dim = operands.dims[0];
    return {transpose(operands.values[0],
                      Concat({dim}, AfterInserting(dim, permutation()))),
            0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Of(0, permutation());
  }
};

class Reverse final : public ArrayPrimitive {
 public:
  explicit Reverse(Axes axes)
      : ArrayPrimitive({Opcode::kRev, AxesParams{std::move(axes)}}) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    RequireAxes(params<AxesParams>().axes, operands[0]);
    return operands[0];
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add((*this)({cotangent}));
  }

  Batched VmapRule(const NamedAxis&, const Batch& operands) const override {
    const int64_t dim = operands.dims[0];
    return {
        rev(operands.values[0], AfterInserting(dim, params<AxesParams>().axes)),
        dim};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Of(0);
  }
};

// With no operands, it has nothing to differentiate or to batch.
class Iota final : public ArrayPrimitive {
 public:
  Iota(DType dtype, const Shape& shape, int64_t axis)
      : ArrayPrimitive({Opcode::kIota, ShapeParams{shape, {axis}}}),
        type_(dtype, shape) {}

 private:
  Type TypeRule(const OperandTypes&) const override {
    RequireDType(type_);
    RequireAxes(params<ShapeParams>().axes, type_);
    return type_;
  }

  Batched VmapRule(const NamedAxis&, const Batch&) const override {
    return {(*this)(ArraySpan()), kUnbatched};
  }

  PartitionSpec ShardingRule(const Splits&) const override {
    return {};  // It has no operand.
  }

  Type type_;
};

}  // namespace

Array broadcast_in_dim(const Array& x, const Shape& shape, const Axes& axes) {
  if (x.shape() == shape && axes == AxisRange(0, x.ndim())) return x;
  return Apply<BroadcastInDim>({x}, ShapeParams{shape, axes});
}

Array broadcasted_iota(DType dtype, const Shape& shape, int64_t axis) {
  return Apply<Iota>({}, dtype, shape, axis);
}

Array reshape(const Array& x, const Shape& shape) {
  return x.shape() == shape ? x : Apply<Reshape>({x}, "reshape", shape);
}

Array squeeze(const Array& x, const Axes& axes) {
  if (axes.empty()) return x;
  return Apply<Reshape>({x}, "squeeze",
                        Pick(x.shape(), OtherAxes(x.ndim(), axes)));
}

Array rev(const Array& x, const Axes& axes) {
  return axes.empty() ? x : Apply<Reverse>({x}, axes);
}

Array transpose(const Array& x, const Axes& permutation) {
  return permutation == AxisRange(0, x.ndim())
             ? x
             : Apply<Permute>({x}, permutation);
}

}  // namespace tracespec::lax
