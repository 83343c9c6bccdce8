// Primitives that combine the elements along some axes.

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/array_primitive.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// `Self` is the subclass, which batching makes again with other axes.
template <typename Self>
class Reduction : public ArrayPrimitive {
 public:
  Reduction(Opcode opcode, Axes axes)
      : ArrayPrimitive({opcode, AxesParams{std::move(axes)}}) {}

 protected:
  const Axes& axes() const { return params<AxesParams>().axes; }

  Type Reduced(const Type& x) const {
    RequireDType(x);
    RequireAxes(axes(), x);
    return x.WithShape(Pick(x.shape(), OtherAxes(x.ndim(), axes())));
  }

  // For a reduction that has no value on no elements.
  Type ReducedNonEmpty(const Type& x) const {
    const Type result = Reduced(x);
    if (Pick(x.shape(), axes()).contains(0)) {
      throw ValueError(
          Format("`{}` has no value on an empty axis, but was given {}", name(),
                 x.ToString()));
    }
    return result;
  }

  // Repeats a result along the reduced axes.
  Array Spread(const Array& reduced, const Shape& shape) const {
    return broadcast_in_dim(reduced, shape, OtherAxes(shape.size(), axes()));
  }

  Batched VmapRule(const NamedAxis&, const Batch& operands) const final {
    const int64_t dim = operands.dims[0];
    const Array result =
        Apply<Self>(operands.values, opcode(), AfterInserting(dim, axes()));
    return {result, dim - std::ranges::count_if(axes(), [&](int64_t axis) {
                      return axis < dim;
                    })};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Of(0, OtherAxes(splits.operands()[0].ndim(), axes()));
  }
};

class Sum final : public Reduction<Sum> {
  using Reduction::Reduction;

  Type TypeRule(const OperandTypes& operands) const override {
    return Reduced(operands[0]);
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(Spread(cotangent, operands[0].type().shape()));
  }
};

class Product final : public Reduction<Product> {
  using Reduction::Reduction;

  Type TypeRule(const OperandTypes& operands) const override {
    return Reduced(operands[0]);
  }

  // Applies the product rule to halves, again and again. Dividing the result by
  // each factor would be shorter, but fails where a factor is zero.
  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    int64_t count = NumElements(Pick(primals[0].shape(), axes()));
    if (count == 0) return {};
    const auto as_rows = [&](const Array& x) {
      return reshape(transpose(x, Concat(axes(), OtherAxes(x.ndim(), axes()))),
                     Concat({count}, result.shape()));
    };
    Array x = as_rows(primals[0]), dx = as_rows(tangents[0]);
    for (; count > 1; count = x.shape()[0]) {
      if (count % 2 == 1) {
        const Type row = x.type().WithShape(Concat({1}, result.shape()));
        x = concatenate({x, Full(row, 1)}, 0);
        dx = concatenate({dx, Zeros(row)}, 0);
        ++count;
      }
      const auto first = [&](const Array& rows) {
        return slice_in_dim(rows, 0, count / 2, 0);
      };
      const auto second = [&](const Array& rows) {
        return slice_in_dim(rows, count / 2, count, 0);
      };
      dx = add(mul(first(dx), second(x)), mul(first(x), second(dx)));
      x = mul(first(x), second(x));
    }
    return reshape(dx, result.shape());
  }
};

class Extremum final : public Reduction<Extremum> {
  using Reduction::Reduction;

  Type TypeRule(const OperandTypes& operands) const override {
    return ReducedNonEmpty(operands[0]);
  }

  // Elements that tie share the derivative equally.
  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    const Array& x = primals[0];
    // Half precision could not count them.
    const DType dtype = SizeOf(x.dtype()) == 2 ? DType::kFloat32 : x.dtype();
    const Array chosen = convert_element_type(eq(x, Spread(result, x.shape())),
                                              dtype),
                dx = convert_element_type(tangents[0], dtype,
                                          tangents[0].weak_type());
    return convert_element_type(
        div(reduce_sum(mul(dx, chosen), axes()), reduce_sum(chosen, axes())),
        x.dtype());
  }
};

class PositionOfExtremum final : public Reduction<PositionOfExtremum> {
  using Reduction::Reduction;

  Type TypeRule(const OperandTypes& operands) const override {
    return ReducedNonEmpty(operands[0]).WithDType(index_dtype_, false);
  }

  DType index_dtype_ = DefaultInt();
};

}  // namespace

Array argmax(const Array& x, int64_t axis) {
  return Apply<PositionOfExtremum>({x}, Opcode::kArgmax, Axes{axis});
}

Array argmin(const Array& x, int64_t axis) {
  return Apply<PositionOfExtremum>({x}, Opcode::kArgmin, Axes{axis});
}

Array reduce_max(const Array& x, const Axes& axes) {
  return Apply<Extremum>({x}, Opcode::kReduceMax, axes);
}

Array reduce_min(const Array& x, const Axes& axes) {
  return Apply<Extremum>({x}, Opcode::kReduceMin, axes);
}

Array reduce_prod(const Array& x, const Axes& axes) {
  return Apply<Product>({x}, Opcode::kReduceProd, axes);
}

Array reduce_sum(const Array& x, const Axes& axes) {
  return axes.empty() ? x : Apply<Sum>({x}, Opcode::kReduceSum, axes);
}

}  // namespace tracespec::lax
