#include "reference/numpy/math.h"

#include <cmath>
#include <limits>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/trace.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

using BinaryFunction = Array (*)(const Array&, const Array&);

// Most operands need no promotion.
bool IsReady(const Array& x) {
  return !x.is_null() && x.type()->is_array() && x.dtype() == DType::kFloat32;
}

bool AreReady(const Array& x, const Array& y) {
  return IsReady(x) && !y.is_null() && x.type() == y.type();
}

// The primitives stretch scalars and axes of size 1 themselves.
Arrays Align(std::string_view name, const Array& x, const Array& y,
             Domain domain) {
  // Two keys can be compared.
  if (Usable(x).dtype() != Usable(y).dtype()) RequireNoKey(name, {x, y});
  Arrays operands = Promote(name, {x, y}, domain);
  if (x.ndim() != y.ndim() && x.ndim() != 0 && y.ndim() != 0) {
    const size_t rank = broadcast_shapes({x.shape(), y.shape()}).size();
    Array& lower = operands[x.ndim() < y.ndim() ? 0 : 1];
    lower = BroadcastTo(lower,
                        Concat(Shape(rank - lower.ndim(), 1), lower.shape()));
  }
  return operands;
}

Array Combine(std::string_view name, BinaryFunction f, const Array& x,
              const Array& y, Domain domain = Domain::kAny) {
  if (AreReady(x, y)) return f(x, y);
  const Arrays operands = Align(name, x, y, domain);
  return f(operands[0], operands[1]);
}

// Whether a real operand meets a complex one, and is to stay real. Making it
// complex would add a zero, and zero times infinity is NaN.
bool IsMixed(const Array& x, const Array& y) {
  const auto is_array = [](const Array& each) {
    return !each.is_null() && each.type()->is_array();
  };
  return is_array(x) && is_array(y) &&
         IsComplex(x.dtype()) != IsComplex(y.dtype()) &&
         IsOn(Switch::kRealsStayReal);
}

// `on_reals` takes the real operand and the other's real part, in their order.
// `on_imaginary` takes the same with the imaginary part, if the result's
// depends on the real operand.
Array CombineParts(std::string_view name, BinaryFunction on_reals,
                   BinaryFunction on_imaginary, const Array& x,
                   const Array& y) {
  const Arrays in = Align(name, x, y, Domain::kAny);
  const bool is_first = IsComplex(x.dtype());
  const Array& whole = in[is_first ? 0 : 1];
  const Type& promoted = in[is_first ? 1 : 0].type();
  const Array real = BroadcastTo(
      ConvertTo(is_first ? y : x,
                {RealPartOf(promoted.dtype()), promoted.weak_type()}),
      promoted.shape());
  const auto apply = [&](BinaryFunction f, const Array& part) {
    return is_first ? f(part, real) : f(real, part);
  };
  return lax::complex(
      apply(on_reals, lax::real(whole)),
      on_imaginary ? apply(on_imaginary, lax::imag(whole)) : lax::imag(whole));
}

Array Inexact(std::string_view name, const Array& x) {
  return IsReady(x) ? x : Promote(name, {x}, Domain::kInexact)[0];
}

Array Truth(const Array& x) {
  return lax::convert_element_type(x, DType::kBool);
}

Array Never(const Array& x) {
  return ShardedZeros(x.type().WithDType(DType::kBool, false));
}

bool IsBool(const Array& x) { return x.dtype() == DType::kBool; }

// Whether truncating division, which left `rest`, rounded up instead of down.
Array RoundedUp(const Array& rest, const Array& divisor) {
  return (rest != 0) & (sign(rest) != sign(divisor));
}

}  // namespace

Array add(const Array& x, const Array& y) {
  if (AreReady(x, y)) return lax::add(x, y);
  if (IsMixed(x, y)) return CombineParts("add", lax::add, nullptr, x, y);
  const Arrays in = Align("add", x, y, Domain::kAny);
  return IsBool(in[0]) ? lax::bitwise_or(in[0], in[1]) : lax::add(in[0], in[1]);
}

Array multiply(const Array& x, const Array& y) {
  if (AreReady(x, y)) return lax::mul(x, y);
  if (IsMixed(x, y)) return CombineParts("multiply", lax::mul, lax::mul, x, y);
  const Arrays in = Align("multiply", x, y, Domain::kAny);
  return IsBool(in[0]) ? lax::bitwise_and(in[0], in[1])
                       : lax::mul(in[0], in[1]);
}

Array subtract(const Array& x, const Array& y) {
  if (IsMixed(x, y)) {
    const BinaryFunction negated = [](const Array&, const Array& part) {
      return lax::neg(part);
    };
    return CombineParts("subtract", lax::sub,
                        IsComplex(x.dtype()) ? nullptr : negated, x, y);
  }
  return Combine("subtract", lax::sub, x, y);
}
Array divide(const Array& x, const Array& y) {
  if (IsMixed(x, y) && IsComplex(x.dtype()))
    return CombineParts("divide", lax::div, lax::div, x, y);
  return Combine("divide", lax::div, x, y, Domain::kInexact);
}
Array arctan2(const Array& x, const Array& y) {
  return Combine("arctan2", lax::atan2, x, y, Domain::kInexact);
}
Array maximum(const Array& x, const Array& y) {
  return Combine("maximum", lax::max, x, y);
}
Array minimum(const Array& x, const Array& y) {
  return Combine("minimum", lax::min, x, y);
}

Array floor_divide(const Array& x, const Array& y) {
  const Arrays in = Align("floor_divide", x, y, Domain::kNumeric);
  const Array rest = lax::rem(in[0], in[1]);
  if (IsUnsigned(rest.dtype())) return lax::div(in[0], in[1]);
  const Array quotient =
      IsInteger(rest.dtype())
          ? lax::div(in[0], in[1])
          : lax::round(where(in[1] == 0, in[0], in[0] - rest) / in[1]);
  return where(RoundedUp(rest, in[1]), quotient - 1, quotient);
}

Array remainder(const Array& x, const Array& y) {
  const Arrays in = Align("remainder", x, y, Domain::kNumeric);
  // An integer modulo zero is zero.
  const Array divisor =
      IsInteger(in[1].dtype()) ? where(in[1] == 0, 1, in[1]) : in[1];
  const Array rest = lax::rem(in[0], divisor);
  return where(RoundedUp(rest, divisor), rest + divisor, rest);
}

Array power(const Array& x, const Array& y) {
  if (y.buffer() && y.ndim() == 0 && IsInteger(y.dtype())) {
    return lax::integer_pow(Promote("power", {x}, Domain::kNumeric)[0],
                            ToInt(y));
  }
  const Arrays in = Align("power", x, y, Domain::kNumeric);
  if (!IsInteger(y.dtype()) || !IsInexact(x.dtype()))
    return lax::pow(in[0], in[1]);
  // An integer exponent of zero gives a constant, with a slope of zero even at
  // 0.
  const Array exponent = ConvertTo(in[1], {in[1].dtype(), y.weak_type()});
  return lax::pow(where(exponent == 0, 1, in[0]), exponent);
}

Array equal(const Array& x, const Array& y) {
  return Combine("equal", lax::eq, x, y);
}
Array not_equal(const Array& x, const Array& y) {
  return Combine("not_equal", lax::ne, x, y);
}
Array less(const Array& x, const Array& y) {
  return Combine("less", lax::lt, x, y);
}
Array less_equal(const Array& x, const Array& y) {
  return Combine("less_equal", lax::le, x, y);
}
Array greater(const Array& x, const Array& y) {
  return Combine("greater", lax::gt, x, y);
}
Array greater_equal(const Array& x, const Array& y) {
  return Combine("greater_equal", lax::ge, x, y);
}

Array isclose(const Array& x, const Array& y, double rtol, double atol,
              bool equal_nan) {
  const Arrays in = Promote("isclose", {x, y}, Domain::kInexact);
  const Array near =
      (abs(in[0] - in[1]) <= atol + rtol * abs(in[1])) & isfinite(in[1]);
  const Array close = near | (in[0] == in[1]);
  return equal_nan ? close | (isnan(in[0]) & isnan(in[1])) : close;
}

Array bitwise_and(const Array& x, const Array& y) {
  return Combine("bitwise_and", lax::bitwise_and, x, y);
}
Array bitwise_or(const Array& x, const Array& y) {
  return Combine("bitwise_or", lax::bitwise_or, x, y);
}
Array bitwise_xor(const Array& x, const Array& y) {
  return Combine("bitwise_xor", lax::bitwise_xor, x, y);
}
Array invert(const Array& x) { return lax::bitwise_not(x); }
Array left_shift(const Array& x, const Array& y) {
  return Combine("left_shift", lax::shift_left, x, y, Domain::kNumeric);
}
Array right_shift(const Array& x, const Array& y) {
  const Arrays in = Align("right_shift", x, y, Domain::kNumeric);
  return (IsSigned(in[0].dtype()) ? lax::shift_right_arithmetic
                                  : lax::shift_right_logical)(in[0], in[1]);
}
Array bitwise_count(const Array& x) {
  return ConvertTo(lax::population_count(
                       abs(Promote("bitwise_count", {x}, Domain::kNumeric)[0])),
                   {DType::kUint8});
}
Array logical_and(const Array& x, const Array& y) {
  return Truth(x) & Truth(y);
}
Array logical_or(const Array& x, const Array& y) { return Truth(x) | Truth(y); }
Array logical_xor(const Array& x, const Array& y) {
  return Truth(x) ^ Truth(y);
}
Array logical_not(const Array& x) { return ~Truth(x); }

Array arctan(const Array& x) { return lax::atan(Inexact("arctan", x)); }
Array cos(const Array& x) { return lax::cos(Inexact("cos", x)); }
Array cosh(const Array& x) { return lax::cosh(Inexact("cosh", x)); }
Array exp(const Array& x) { return lax::exp(Inexact("exp", x)); }
Array exp2(const Array& x) { return power(2.0, Inexact("exp2", x)); }
Array expm1(const Array& x) { return lax::expm1(Inexact("expm1", x)); }
Array log(const Array& x) { return lax::log(Inexact("log", x)); }
Array log1p(const Array& x) { return lax::log1p(Inexact("log1p", x)); }
Array sin(const Array& x) { return lax::sin(Inexact("sin", x)); }
Array sinh(const Array& x) { return lax::sinh(Inexact("sinh", x)); }
Array sqrt(const Array& x) { return lax::sqrt(Inexact("sqrt", x)); }
Array tan(const Array& x) { return lax::tan(Inexact("tan", x)); }
Array tanh(const Array& x) { return lax::tanh(Inexact("tanh", x)); }

Array abs(const Array& x) {
  return IsBool(x) || IsUnsigned(x.dtype()) ? x : lax::abs(x);
}
Array negative(const Array& x) { return lax::neg(x); }
Array sign(const Array& x) { return lax::sign(x); }
Array square(const Array& x) {
  return lax::square(Promote("square", {x}, Domain::kNumeric)[0]);
}
Array reciprocal(const Array& x) {
  return lax::integer_pow(Inexact("reciprocal", x), -1);
}
Array ceil(const Array& x) { return IsInexact(x.dtype()) ? lax::ceil(x) : x; }
Array floor(const Array& x) { return IsInexact(x.dtype()) ? lax::floor(x) : x; }
Array conj(const Array& x) {
  return IsComplex(x.dtype()) ? lax::conj(x) : Usable(x);
}
Array real(const Array& x) {
  return IsComplex(x.dtype()) ? lax::real(x) : Usable(x);
}
Array imag(const Array& x) {
  return IsComplex(x.dtype()) ? lax::imag(x) : ShardedZeros(x.type());
}

Array round(const Array& x, int64_t decimals) {
  if (IsComplex(x.dtype()))
    return lax::complex(round(real(x), decimals), round(imag(x), decimals));
  if (IsInteger(x.dtype())) {
    if (decimals < 0)
      throw Unsupported("rounding integers to negative decimals");
    return x;
  }
  if (decimals == 0) return lax::round(x);
  const Array factor = std::pow(10.0, decimals);
  const Array wide =
      SizeOf(x.dtype()) < 4 ? ConvertTo(x, {DType::kFloat32}) : x;
  return ConvertTo(lax::round(wide * factor) / factor,
                   {x.dtype(), x.weak_type()});
}

Array isnan(const Array& x) { return lax::ne(x, x); }

Array isinf(const Array& x) {
  if (IsComplex(x.dtype())) return isinf(real(x)) | isinf(imag(x));
  return IsFloating(x.dtype()) ? abs(x) == INFINITY : Never(x);
}

Array isfinite(const Array& x) {
  if (IsComplex(x.dtype())) return isfinite(real(x)) & isfinite(imag(x));
  return IsFloating(x.dtype()) ? lax::is_finite(x) : ~Never(x);
}

Array clip(const Array& x, const Array& min, const Array& max) {
  for (const Array* each : {&x, &min, &max}) {
    if (!each->is_null() && IsComplex(each->dtype()))
      Reject(Rule::kArrayClipComplex,
             Format("it was given {}", each->type().ToString()));
  }
  const Array raised = min.is_null() ? Usable(x) : maximum(min, x);
  return max.is_null() ? raised : minimum(max, raised);
}

Array where(const Array& condition, const Array& x, const Array& y) {
  Arrays operands = Promote("where", {x, y});
  operands.push_back(Truth(condition));
  const Shape shape =
      broadcast_shapes({x.shape(), y.shape(), condition.shape()});
  for (Array& operand : operands) {
    if (operand.ndim() != 0) operand = BroadcastTo(operand, shape);
  }
  return lax::select_n(operands[2], {operands[1], operands[0]});
}

Array nan_to_num(const Array& x, const Array& nan, const Array& posinf,
                 const Array& neginf) {
  if (IsComplex(x.dtype())) {
    return lax::complex(nan_to_num(real(x), nan, posinf, neginf),
                        nan_to_num(imag(x), nan, posinf, neginf));
  }
  if (!IsFloating(x.dtype())) return x;
  const auto replace = [&](const Array& mask, const Array& value,
                           double otherwise, const Array& rest) {
    const Array scalar = value.is_null() ? ScalarLike(x, otherwise) : value;
    return where(mask, ConvertTo(scalar, {x.dtype()}), rest);
  };
  const double largest = finfo(x.dtype()).max;
  return replace(
      x == -INFINITY, neginf, -largest,
      replace(x == INFINITY, posinf, largest, replace(isnan(x), nan, 0, x)));
}

FloatInfo finfo(DType dtype) {
  const auto from_format = [](int fraction_bits, int max_exponent) {
    const double eps = std::ldexp(1.0, -fraction_bits);
    return FloatInfo{eps, std::ldexp(2 - eps, max_exponent),
                     std::ldexp(1.0, 1 - max_exponent)};
  };
  switch (RealPartOf(dtype)) {
    case DType::kFloat16:
      return from_format(10, 15);
    case DType::kBfloat16:
      return from_format(7, 127);
    case DType::kFloat32:
      return from_format(23, 127);
    case DType::kFloat64:
      return from_format(52, 1023);
    default:
      throw ValueError(
          Format("finfo needs a floating-point dtype, but was given {}",
                 NameOf(dtype)));
  }
}

}  // namespace tracespec
