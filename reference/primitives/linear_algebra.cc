// Matrix products and linear solves.

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/array_primitive.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/matrices.h"

namespace tracespec::lax {
namespace {

// How one operand of a product uses its axes.
struct Side {
  Side(int64_t rank, const Axes& contracting, const Axes& batch)
      : contracting(contracting),
        batch(batch),
        free(OtherAxes(rank, Concat(contracting, batch))) {}

  Axes contracting;
  Axes batch;
  Axes free;
};

class DotGeneral final : public ArrayPrimitive {
 public:
  explicit DotGeneral(DotDimensions dimensions)
      : ArrayPrimitive({Opcode::kDotGeneral, std::move(dimensions)}) {}

 private:
  const DotDimensions& dimensions() const { return params<DotDimensions>(); }
  Side Left(int64_t rank) const {
    return {rank, dimensions().lhs_contracting, dimensions().lhs_batch};
  }
  Side Right(int64_t rank) const {
    return {rank, dimensions().rhs_contracting, dimensions().rhs_batch};
  }

  Type TypeRule(const OperandTypes& operands) const override {
    const Type &x = operands[0], &y = operands[1];
    RequireDType(x);
    RequireOneDType(operands);
    const Side left = Left(x.ndim()), right = Right(y.ndim());
    RequireAxes(Concat(left.contracting, left.batch), x);
    RequireAxes(Concat(right.contracting, right.batch), y);
    const Shape x_sizes = Pick(x.shape(), left.contracting),
                y_sizes = Pick(y.shape(), right.contracting);
    if (x_sizes != y_sizes) {
      Reject(Rule::kArrayContractionSizes,
             Format("{} is summed over sizes {}, but {} over sizes {}",
                    x.ToString(), FormatTuple(x_sizes), y.ToString(),
                    FormatTuple(y_sizes)));
    }
    const Shape batch = Pick(x.shape(), left.batch);
    if (batch != Pick(y.shape(), right.batch))
      FailOperands(operands, "batch axes of equal sizes");
    return {x.dtype(),
            Concat(batch, Concat(Pick(x.shape(), left.free),
                                 Pick(y.shape(), right.free))),
            AllWeak(operands)};
  }

  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    const Array by_x =
        tangents[0].is_null() ? Array() : (*this)({tangents[0], primals[1]});
    return AddTangents(by_x, tangents[1].is_null()
                                 ? Array()
                                 : (*this)({primals[0], tangents[1]}));
  }

  // Contracts the cotangent with the known operand, over that one's free axes.
  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    if (operands[0].is_linear() && operands[1].is_linear())
      RejectProductOfInputs();
    const bool left_is_linear = operands[0].is_linear();
    Side own = Left(operands[0].type().ndim()),
         other = Right(operands[1].type().ndim());
    if (!left_is_linear) std::swap(own, other);
    const int64_t num_batch = own.batch.size();
    const int64_t first_other =
        num_batch + (left_is_linear ? own.free.size() : 0);
    const Array product =
        dot_general(cotangent, operands[left_is_linear].value,
                    {AxisRange(first_other, first_other + other.free.size()),
                     other.free, AxisRange(0, num_batch), other.batch});

    // The product ends in the contracted axes, in the known operand's order.
    Axes order = AxisRange(0, own.contracting.size());
    std::ranges::sort(order, {},
                      [&](int64_t i) { return other.contracting[i]; });
    const Axes own_axes =
        Concat(Concat(own.batch, own.free), Pick(own.contracting, order));
    operands[!left_is_linear].accumulator->Add(
        transpose(product, InversePermutation(own_axes)));
  }

  // A batch on both sides is one more batch axis; on one side, one more free
  // axis.
  Batched VmapRule(const NamedAxis&, const Batch& operands) const override {
    const auto& [values, dims] = operands;
    const auto shifted = [](int64_t dim, const Axes& axes) {
      return dim == kUnbatched ? axes : AfterInserting(dim, axes);
    };
    const Side left(values[0].ndim(),
                    shifted(dims[0], dimensions().lhs_contracting),
                    shifted(dims[0], dimensions().lhs_batch));
    const Side right(values[1].ndim(),
                     shifted(dims[1], dimensions().rhs_contracting),
                     shifted(dims[1], dimensions().rhs_batch));
    if (!dims.contains(kUnbatched)) {
      return {dot_general(values[0], values[1],
                          {left.contracting, right.contracting,
                           Concat({dims[0]}, left.batch),
                           Concat({dims[1]}, right.batch)}),
              0};
    }
    const auto position = [](const Axes& free, int64_t dim) {
      return std::ranges::find(free, dim) - free.begin();
    };
    const int64_t among_free =
        dims[0] != kUnbatched
            ? position(left.free, dims[0])
            : std::ssize(left.free) + position(right.free, dims[1]);
    return {dot_general(
                values[0], values[1],
                {left.contracting, right.contracting, left.batch, right.batch}),
            std::ssize(left.batch) + among_free};
  }

  // A sum over an axis that both sides split could be left in parts, scattered
  // or repeated on every device.
  PartitionSpec ShardingRule(const Splits& splits) const override {
    const auto& [left_sum, right_sum, left_batch, right_batch] =
        params<DotDimensions>();
    for (size_t i = 0; i < left_sum.size(); ++i) {
      if (!splits.Of(0)[left_sum[i]].empty())
        splits.RequireWhole(1, {right_sum[i]},
                            Rule::kShardingAmbiguousContraction);
    }
    if (splits.Of(0, left_batch) != splits.Of(1, right_batch))
      splits.Fail(Rule::kShardingOperandsDiffer,
                  "they split their batch axes differently");
    return Splits::Chained(
        Splits::Chained(splits.Of(0, left_batch),
                        splits.Of(0, OtherAxes(splits.operands()[0].ndim(),
                                               Concat(left_sum, left_batch)))),
        splits.Of(1, OtherAxes(splits.operands()[1].ndim(),
                               Concat(right_sum, right_batch))));
  }
};

// With a `triangle`, the rest of the matrix counts as zeros.
class Solve final : public ArrayPrimitive {
 public:
  Solve() : ArrayPrimitive({Opcode::kSolve}) {}
  explicit Solve(TriangleParams triangle)
      : ArrayPrimitive({Opcode::kTriangularSolve, triangle}) {}

 private:
  const TriangleParams* triangle() const {
    return std::get_if<TriangleParams>(&operation()->params);
  }

  Type TypeRule(const OperandTypes& operands) const override {
    RequireDType(operands[0]);
    RequireOneDType(operands);
    Shape square = operands[1].shape();
    if (square.size() >= 2) square.back() = square[square.size() - 2];
    if (square.size() < 2 || operands[0].shape() != square)
      FailOperands(operands,
                   "square matrices, and right-hand sides with as many rows");
    return operands[1].WithWeakType(triangle() && AllWeak(operands));
  }

  // Differentiating a x = b gives a dx = db - da x.
  Array JvpRule(ArraySpan primals, const Array& x,
                ArraySpan tangents) const override {
    if (tangents[0].is_null()) return (*this)(primals[0], tangents[1]);
    const Array da = triangle()
                         ? (triangle()->lower ? LowerTriangle : UpperTriangle)(
                               tangents[0], !triangle()->unit_diagonal)
                         : tangents[0];
    return (*this)(primals[0], AddTangents(tangents[1], neg(Times(da, x))));
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    if (operands[0].is_linear())
      ArrayPrimitive::TransposeRule(cotangent, operands);
    const Array turned = Transposed(operands[0].value);
    operands[1].accumulator->Add(
        triangle()
            ? triangular_solve(turned, cotangent,
                               {!triangle()->lower, triangle()->unit_diagonal})
            : solve(turned, cotangent));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    return {(*this)(BatchInFront(axis, operands)), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    const int64_t rows = splits.operands()[0].ndim() - 2;
    splits.RequireWhole(0, {rows, rows + 1}, Rule::kShardingAlongSplitAxis);
    splits.RequireWhole(1, {rows}, Rule::kShardingAlongSplitAxis);
    return splits.Merged();
  }
};

}  // namespace

Array dot_general(const Array& x, const Array& y,
                  const DotDimensions& dimensions) {
  return Apply<DotGeneral>({x, y}, dimensions);
}

Array solve(const Array& a, const Array& b) { return Apply<Solve>({a, b}); }

Array triangular_solve(const Array& a, const Array& b,
                       TriangleParams triangle) {
  return Apply<Solve>({a, b}, triangle);
}

}  // namespace tracespec::lax
