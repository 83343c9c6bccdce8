#include <algorithm>
#include <vector>

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

// An array seen as [outer, length, inner], where `length` is reduced.
struct Columns {
  Columns(const Array& x, Axes axes) : array(x) {
    std::ranges::sort(axes);
    length = NumElements(Pick(x.shape(), axes));
    const Axes kept = OtherAxes(x.ndim(), axes);
    const bool adjacent =
        !axes.empty() && axes.back() - axes[0] + 1 == std::ssize(axes);
    if (!adjacent) array = Transpose(x, Concat(kept, axes));
    for (const int64_t axis : kept)
      (adjacent && axis > axes[0] ? inner : outer) *= x.shape()[axis];
  }

  // The position of element k of the column that gives result i.
  int64_t At(int64_t i, int64_t k) const {
    return (i / inner * length + k) * inner + i % inner;
  }

  Array array;
  int64_t outer = 1;
  int64_t length;
  int64_t inner = 1;
};

template <typename T>
Array ReduceOf(Opcode opcode, const Columns& columns, const Type& result) {
  const T* in = columns.array.buffer()->data<T>();
  // `step(state, element, k)` folds a column.
  const auto fold = [&](int64_t i, auto state, auto step) {
    const T* column = in + columns.At(i, 0);
    for (int64_t k = 0; k < columns.length; ++k)
      state = step(state, column[k * columns.inner], k);
    return state;
  };
  const auto reduce = [&](auto first, auto combine) {
    return Generate(result, [&](int64_t i) {
      return static_cast<T>(fold(i, first(i), [&](auto state, T x, int64_t) {
        return combine(state, x);
      }));
    });
  };
  const auto first_element = [&](int64_t i) { return in[columns.At(i, 0)]; };

  switch (opcode) {
    case Opcode::kReduceSum:
      return reduce([](int64_t) { return Total<T>(0); }, Add<Total<T>>);
    case Opcode::kReduceProd:
      return reduce([](int64_t) { return T(1); }, Multiply<T>);
    case Opcode::kReduceMax:
      return reduce(first_element, Max<T>);
    case Opcode::kReduceMin:
      return reduce(first_element, Min<T>);
    case Opcode::kArgmax:
    case Opcode::kArgmin: {
      const auto keep_best = [&](std::pair<T, int64_t> best, T x, int64_t k) {
        const bool better = opcode == Opcode::kArgmax ? IsLess(best.first, x)
                                                      : IsLess(x, best.first);
        return better || (IsNan(x) && !IsNan(best.first)) ? std::pair(x, k)
                                                          : best;
      };
      return Convert(
          Generate(result.WithDType(DType::kInt64, false),
                   [&](int64_t i) {
                     return fold(i, std::pair<T, int64_t>(first_element(i), 0),
                                 keep_best)
                         .second;
                   }),
          result);
    }
    case Opcode::kCumsum: {
      Rc<Buffer> buffer = MakeRc<Buffer>(result);
      for (int64_t i = 0; i < columns.outer * columns.inner; ++i) {
        fold(i, Total<T>(0), [&](Total<T> total, T x, int64_t k) {
          total = Add<Total<T>>(total, x);
          buffer->data<T>()[columns.At(i, k)] = static_cast<T>(total);
          return total;
        });
      }
      return Array(std::move(buffer));
    }
    default:
      FailNoKernel(opcode);
  }
}

}  // namespace

Array Reduce(Opcode opcode, const Array& x, const Axes& axes,
             const Type& result) {
  const Columns columns(x, axes);
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    return ReduceOf<T>(opcode, columns, result);
  });
}

}  // namespace tracespec::cpu
