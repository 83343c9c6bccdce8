#include <algorithm>
#include <vector>

#include "reference/backends/cpu/columns.h"
#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {
namespace {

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

  switch (static_cast<ReductionOpcode>(opcode)) {
    case ReductionOpcode::kReduceSum:
      return reduce([](int64_t) { return Total<T>(0); }, Add<Total<T>>);
    case ReductionOpcode::kReduceProd:
      return reduce([](int64_t) { return T(1); }, Multiply<T>);
    case ReductionOpcode::kReduceMax:
      return reduce(first_element, Max<T>);
    case ReductionOpcode::kReduceMin:
      return reduce(first_element, Min<T>);
    case ReductionOpcode::kArgmax:
    case ReductionOpcode::kArgmin: {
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
  }
  FailNoKernel(opcode);
}

}  // namespace

Array Reduce(const Operation& operation, ArraySpan in, const Type& result) {
  const Columns columns(in[0], operation.get<AxesParams>().axes);
  return WithArithmeticType(in[0].dtype(), [&]<typename T>() {
    return ReduceOf<T>(operation.opcode, columns, result);
  });
}

}  // namespace tracespec::cpu
