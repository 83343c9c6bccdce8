// Elementwise functions and operators, with promotion and broadcasting.

#ifndef REFERENCE_NUMPY_MATH_H_
#define REFERENCE_NUMPY_MATH_H_

#include <optional>

#include "reference/core/array.h"

namespace tracespec {

Array add(const Array& x, const Array& y);
Array subtract(const Array& x, const Array& y);
Array multiply(const Array& x, const Array& y);
Array divide(const Array& x, const Array& y);
Array floor_divide(const Array& x, const Array& y);
Array remainder(const Array& x, const Array& y);  // It has the sign of y.
Array power(const Array& x, const Array& y);
Array arctan2(const Array& x, const Array& y);
Array maximum(const Array& x, const Array& y);
Array minimum(const Array& x, const Array& y);

Array equal(const Array& x, const Array& y);
Array not_equal(const Array& x, const Array& y);
Array less(const Array& x, const Array& y);
Array less_equal(const Array& x, const Array& y);
Array greater(const Array& x, const Array& y);
Array greater_equal(const Array& x, const Array& y);
Array isclose(const Array& x, const Array& y, double rtol = 1e-5,
              double atol = 1e-8, bool equal_nan = false);

Array bitwise_and(const Array& x, const Array& y);
Array bitwise_or(const Array& x, const Array& y);
Array bitwise_xor(const Array& x, const Array& y);
Array invert(const Array& x);
Array left_shift(const Array& x, const Array& y);
Array right_shift(const Array& x, const Array& y);  // It keeps the sign.
Array bitwise_count(const Array& x);                // Of the absolute value.
Array logical_and(const Array& x, const Array& y);
Array logical_or(const Array& x, const Array& y);
Array logical_xor(const Array& x, const Array& y);
Array logical_not(const Array& x);

Array abs(const Array& x);
Array arctan(const Array& x);
Array ceil(const Array& x);
Array conj(const Array& x);
Array cos(const Array& x);
Array cosh(const Array& x);
Array exp(const Array& x);
Array exp2(const Array& x);
Array expm1(const Array& x);
Array floor(const Array& x);
Array imag(const Array& x);
Array isfinite(const Array& x);
Array isinf(const Array& x);
Array isnan(const Array& x);
Array log(const Array& x);
Array log1p(const Array& x);
Array negative(const Array& x);
Array real(const Array& x);
Array round(const Array& x, int64_t decimals = 0);
Array sign(const Array& x);
Array sin(const Array& x);
Array sinh(const Array& x);
Array sqrt(const Array& x);
Array square(const Array& x);
Array reciprocal(const Array& x);
Array tan(const Array& x);
Array tanh(const Array& x);

// A null bound is no bound.
Array clip(const Array& x, const Array& min, const Array& max);
Array where(const Array& condition, const Array& x, const Array& y);
// A null replacement for an infinity means the largest finite number.
Array nan_to_num(const Array& x, const Array& nan = 0.0,
                 const Array& posinf = {}, const Array& neginf = {});

// The limits of a floating-point dtype.
struct FloatInfo {
  double eps;
  double max;
  double tiny;
};
FloatInfo finfo(DType dtype);

inline Array operator+(const Array& x, const Array& y) { return add(x, y); }
inline Array operator-(const Array& x, const Array& y) {
  return subtract(x, y);
}
inline Array operator*(const Array& x, const Array& y) {
  return multiply(x, y);
}
inline Array operator/(const Array& x, const Array& y) { return divide(x, y); }
inline Array operator%(const Array& x, const Array& y) {
  return remainder(x, y);
}
inline Array operator-(const Array& x) { return negative(x); }
inline Array operator==(const Array& x, const Array& y) { return equal(x, y); }
inline Array operator!=(const Array& x, const Array& y) {
  return not_equal(x, y);
}
inline Array operator<(const Array& x, const Array& y) { return less(x, y); }
inline Array operator<=(const Array& x, const Array& y) {
  return less_equal(x, y);
}
inline Array operator>(const Array& x, const Array& y) { return greater(x, y); }
inline Array operator>=(const Array& x, const Array& y) {
  return greater_equal(x, y);
}
inline Array operator&(const Array& x, const Array& y) {
  return bitwise_and(x, y);
}
inline Array operator|(const Array& x, const Array& y) {
  return bitwise_or(x, y);
}
inline Array operator^(const Array& x, const Array& y) {
  return bitwise_xor(x, y);
}
inline Array operator<<(const Array& x, const Array& y) {
  return left_shift(x, y);
}
inline Array operator>>(const Array& x, const Array& y) {
  return right_shift(x, y);
}
inline Array operator~(const Array& x) { return invert(x); }

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_MATH_H_
