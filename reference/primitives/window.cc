// Primitives that take a fixed part of an array, or place an array in a larger
// one.

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/array_primitive.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

bool WindowFits(const Shape& small, const WindowParams& window,
                const Shape& large) {
  const size_t rank = large.size();
  if (small.size() != rank || window.starts.size() != rank ||
      window.strides.size() != rank)
    return false;
  for (size_t axis = 0; axis < rank; ++axis) {
    if (small[axis] == 0) continue;
    const int64_t last =
        window.starts[axis] + (small[axis] - 1) * window.strides[axis];
    if (window.starts[axis] < 0 || window.strides[axis] < 1 ||
        last >= large[axis])
      return false;
  }
  return true;
}

// Slice and pad are each other's transpose.
class Window final : public ArrayPrimitive {
 public:
  Window(Opcode opcode, WindowParams window, bool is_piece = false)
      : ArrayPrimitive({opcode, std::move(window)}), is_piece_(is_piece) {}

 private:
  bool is_slice() const { return opcode() == Opcode::kSlice; }

  Type TypeRule(const OperandTypes& operands) const override {
    const auto& window = params<WindowParams>();
    const Shape& own = operands[0].shape();
    if (!(is_slice() ? WindowFits(window.shape, window, own)
                     : WindowFits(own, window, window.shape))) {
      FailOperands(operands, "a window that lies inside the larger array");
    }
    return operands[0].WithShape(window.shape);
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    WindowParams window = params<WindowParams>();
    window.shape = operands[0].type().shape();
    const Array typed =
        is_piece_ || IsOn(Switch::kPaddingKeepsWeakType)
            ? cotangent
            : convert_element_type(cotangent, cotangent.dtype());
    operands[0].accumulator->Add(is_slice() ? pad(typed, window)
                                            : slice(typed, window));
  }

  Batched VmapRule(const NamedAxis& axis,
                   const Batch& operands) const override {
    const int64_t dim = operands.dims[0];
    WindowParams window = params<WindowParams>();
    window.shape.insert(dim, axis.size);
    window.starts.insert(dim, 0);
    window.strides.insert(dim, 1);
    return {Apply<Window>(operands.values, opcode(), window, is_piece_), dim};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Of(0);
  }

  bool is_piece_;
};

WindowParams WindowAlong(const Array& x, int64_t start, int64_t limit,
                         int64_t axis) {
  axis = NormalizeAxis(axis, x.ndim());
  WindowParams window = {x.shape(), Shape(x.ndim(), 0), Shape(x.ndim(), 1)};
  window.shape[axis] = limit - start;
  window.starts[axis] = start;
  return window;
}

class Concatenate final : public ArrayPrimitive {
 public:
  explicit Concatenate(int64_t axis)
      : ArrayPrimitive({Opcode::kConcatenate, AxesParams{{axis}}}) {}

 private:
  int64_t axis() const { return params<AxesParams>().axes[0]; }

  Type TypeRule(const OperandTypes& operands) const override {
    if (operands.size() == 0) FailOperands(operands, "at least one array");
    RequireOneDType(operands);
    const Type& first = operands[0];
    RequireAxes({axis()}, first);
    const Axes others = OtherAxes(first.ndim(), {axis()});
    Shape shape = first.shape();
    for (size_t i = 1; i < operands.size(); ++i) {
      const Type& part = operands[i];
      if (part.ndim() != first.ndim() ||
          Pick(part.shape(), others) != Pick(shape, others)) {
        Reject(Rule::kArrayConcatenateShapes,
               Format("along axis {}, array 0 is {} but array {} is {}", axis(),
                      first.ToString(), i, part.ToString()));
      }
      shape[axis()] += part.shape()[axis()];
      NumElements(shape);  // It throws before the sum can overflow.
    }
    return {first.dtype(), shape, AllWeak(operands)};
  }

  Array JvpRule(ArraySpan primals, const Array&,
                ArraySpan tangents) const override {
    Arrays parts;
    for (size_t i = 0; i < primals.size(); ++i)
      parts.push_back(Instantiate(tangents[i], primals[i].type()));
    return (*this)(parts);
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    int64_t start = 0;
    for (const TransposeOperand& part : operands) {
      const int64_t limit = start + part.type().shape()[axis()];
      if (part.is_linear())
        part.accumulator->Add(slice_in_dim(cotangent, start, limit, axis()));
      start = limit;
    }
  }

  Batched VmapRule(const NamedAxis& mapped,
                   const Batch& operands) const override {
    return {concatenate(BatchInFront(mapped, operands), axis() + 1), 0};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    return splits.Common();
  }
};

}  // namespace

Array concatenate(ArraySpan parts, int64_t axis) {
  return Apply<Concatenate>(parts, axis);
}

Array pad(const Array& x, const WindowParams& window) {
  return Apply<Window>({x}, Opcode::kPad, window);
}

Array slice(const Array& x, const WindowParams& window) {
  return Apply<Window>({x}, Opcode::kSlice, window);
}

Array slice_in_dim(const Array& x, int64_t start, int64_t limit, int64_t axis) {
  return slice(x, WindowAlong(x, start, limit, axis));
}

Array PieceOfSplit(const Array& x, int64_t start, int64_t limit, int64_t axis) {
  return Apply<Window>({x}, Opcode::kSlice, WindowAlong(x, start, limit, axis),
                       /*is_piece=*/true);
}

}  // namespace tracespec::lax
