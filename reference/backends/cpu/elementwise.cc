// The plain elementwise kernels: one element at a time.

#include "reference/backends/cpu/kernels.h"

namespace tracespec::cpu {

namespace {

// A comparison gives booleans, whatever dtype its narrow operands were widened
// to.
template <typename F>
Array Mapped(const Type& result, const F& element) {
  constexpr bool kIsTest = std::is_same_v<decltype(element(0)), bool>;
  return Generate(kIsTest && result.dtype() != DType::kBool
                      ? result.WithDType(DType::kBool, false)
                      : result,
                  element);
}

}  // namespace

Array Stretched(const Array& x, const Type& result) {
  if (x.ndim() == 0 || x.size() == result.size()) return x;
  return Broadcast(x, AxisRange(0, x.ndim()),
                   x.type().WithShape(result.shape()));
}

Array Unary(const Operation& operation, ArraySpan in, const Type& result) {
  return WithArithmeticType(in[0].dtype(), [&]<typename T>() {
    const T* xs = in[0].buffer()->data<T>();
    const auto map = [&](auto f) {
      return Mapped(result, [&](int64_t i) { return f(xs[i]); });
    };
    if (const auto* power = std::get_if<PowerParams>(&operation.params))
      return map([&](T base) { return IntegerPower(base, power->exponent); });
    return WithUnaryFunction<T>(operation.opcode, map);
  });
}

Array Binary(const Operation& operation, ArraySpan in, const Type& result) {
  const Array x = Stretched(in[0], result), y = Stretched(in[1], result);
  return WithArithmeticType(x.dtype(), [&]<typename T>() {
    const T *xs = x.buffer()->data<T>(), *ys = y.buffer()->data<T>();
    // A scalar is read again for each element.
    const int64_t x_step = x.ndim() != 0, y_step = y.ndim() != 0;
    return WithBinaryFunction<T>(operation.opcode, [&](auto f) {
      return Mapped(
          result, [&](int64_t i) { return f(xs[i * x_step], ys[i * y_step]); });
    });
  });
}

}  // namespace tracespec::cpu
