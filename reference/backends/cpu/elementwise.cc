// The plain elementwise kernels: one element at a time.

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {

Array Unary(const Operation& operation, const Array& x, const Type& result) {
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    const T* in = x.buffer()->data<T>();
    const auto map = [&](auto f) {
      return Generate(result, [&](int64_t i) { return f(in[i]); });
    };
    if (const auto* power = std::get_if<PowerParams>(&operation.params))
      return map([&](T base) { return IntegerPower(base, power->exponent); });
    return WithUnaryFunction<T>(operation.opcode, map);
  });
}

Array Binary(Opcode opcode, const Array& x, const Array& y,
             const Type& result) {
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    const T *xs = x.buffer()->data<T>(), *ys = y.buffer()->data<T>();
    // A scalar is read again for each element.
    const int64_t x_step = x.ndim() != 0, y_step = y.ndim() != 0;
    return WithBinaryFunction<T>(opcode, [&](auto f) {
      return Generate(
          result, [&](int64_t i) { return f(xs[i * x_step], ys[i * y_step]); });
    });
  });
}

}  // namespace tracespec::cpu
