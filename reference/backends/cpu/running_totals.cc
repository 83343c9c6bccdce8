// The kernels of cumsum and its like.

#include "reference/backends/cpu/columns.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/scalar_functions.h"

namespace tracespec::cpu {

Array RunningTotals(const Operation& operation, ArraySpan in,
                    const Type& result) {
  const auto& params = operation.get<CumulativeParams>();
  const Columns columns(in[0], {params.axis});
  return WithArithmeticType(result.dtype(), [&]<typename T>() {
    const auto run = [&](auto first, auto combine) {
      const T* xs = in[0].buffer()->data<T>();
      Rc<Buffer> totals = MakeRc<Buffer>(result);
      for (int64_t i = 0; i < columns.outer * columns.inner; ++i) {
        auto total = first;
        for (int64_t k = 0; k < columns.length; ++k) {
          const int64_t at =
              columns.At(i, params.reverse ? columns.length - 1 - k : k);
          total = combine(total, xs[at]);
          totals->data<T>()[at] = static_cast<T>(total);
        }
      }
      return Array(std::move(totals));
    };
    switch (static_cast<CumulativeOpcode>(operation.opcode)) {
      case CumulativeOpcode::kCumprod:
        return run(T(1), Multiply<T>);
      case CumulativeOpcode::kCumsum:
        return run(Total<T>(0), Add<Total<T>>);
    }
    FailNoKernel(operation.opcode);
  });
}

}  // namespace tracespec::cpu
