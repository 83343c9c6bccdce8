// Complex numbers. Python's formulas, not C's, decide the last bit and the
// NaNs.

#include <cmath>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/format_spec.h"
#include "conformance/language/number_text.h"
#include "conformance/language/numbers.h"
#include "conformance/language/operations.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using Number = std::complex<double>;

Number Multiply(Number a, Number b) {
  return {a.real() * b.real() - a.imag() * b.imag(),
          a.real() * b.imag() + a.imag() * b.real()};
}

// Smith's method, which scales by the larger part of the divisor.
Number Divide(Number a, Number b) {
  if (b == 0.0) Raise("ZeroDivisionError", "complex division by zero");
  if (std::abs(b.real()) >= std::abs(b.imag())) {
    const double ratio = b.imag() / b.real();
    return Number(a.real() + a.imag() * ratio, a.imag() - a.real() * ratio) /
           (b.real() + b.imag() * ratio);
  }
  const double ratio = b.real() / b.imag();
  return Number(a.real() * ratio + a.imag(), a.imag() * ratio - a.real()) /
         (b.real() * ratio + b.imag());
}

Number SmallPower(Number base, int exponent) {
  if (exponent < 0) return Divide(1.0, SmallPower(base, -exponent));
  Number result = 1.0;
  for (; exponent > 0; exponent /= 2, base = Multiply(base, base)) {
    if (exponent % 2 == 1) result = Multiply(result, base);
  }
  return result;
}

[[noreturn]] void FailZeroPower() {
  Raise("ZeroDivisionError", "0.0 to a negative or complex power");
}

Number PolarPower(Number base, Number exponent) {
  if (base == 0.0) return 0.0;
  const double size = std::abs(base);
  const double angle = std::arg(base);
  double length = std::pow(size, exponent.real());
  double phase = angle * exponent.real();
  if (exponent.imag() != 0) {
    length /= std::exp(angle * exponent.imag());
    phase += exponent.imag() * std::log(size);
  }
  // CPython reports the domain error of cos(inf) in these words.
  if (std::isinf(phase)) FailZeroPower();
  return {length * std::cos(phase), length * std::sin(phase)};
}

Number Power(Number base, Number exponent) {
  if (base == 0.0 && (exponent.imag() != 0 || exponent.real() < 0)) {
    FailZeroPower();
  }
  const double real = exponent.real();
  const bool is_small_integer =
      exponent.imag() == 0 && real == std::floor(real) && std::abs(real) <= 100;
  const Number result = is_small_integer
                            ? SmallPower(base, static_cast<int>(real))
                            : PolarPower(base, exponent);
  if (std::isinf(result.real()) || std::isinf(result.imag())) {
    throw OverflowError("complex exponentiation");
  }
  return result;
}

std::string ReprPart(double part) {
  std::string text = ReprFloat(part);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

}  // namespace

Value MakeComplex(std::complex<double> number) {
  return MakeRc<Complex>(number);
}

const Class& Complex::type() const { return ComplexClass(); }

Value Complex::Unary(UnaryOp op) const {
  if (op == UnaryOp::kInvert) return Value::Absent();
  if (op == UnaryOp::kAbs) return std::abs(number_);
  return MakeComplex(op == UnaryOp::kNegative ? -number_ : number_);
}

Value Complex::Binary(BinaryOp op, const Value& other, bool reflected) const {
  if (!other.is_real() && !other.As<Complex>()) return Value::Absent();
  const Number a = reflected ? ToComplex(other) : number_;
  const Number b = reflected ? number_ : ToComplex(other);
  switch (op) {
    case BinaryOp::kAdd:
      return MakeComplex(a + b);
    case BinaryOp::kSubtract:
      return MakeComplex(a - b);
    case BinaryOp::kMultiply:
      return MakeComplex(Multiply(a, b));
    case BinaryOp::kDivide:
      return MakeComplex(Divide(a, b));
    case BinaryOp::kPower:
      return MakeComplex(Power(a, b));
    default:
      return Value::Absent();
  }
}

bool Complex::Equals(const Value& other) const {
  if (const auto* complex = other.As<Complex>()) {
    return number_ == complex->number_;
  }
  return other.is_real() && number_.imag() == 0 &&
         std::is_eq(CompareReals(number_.real(), other));
}

std::optional<int64_t> Complex::Hash() const {
  constexpr uint64_t kImaginaryFactor = 1000003;
  const auto hash = static_cast<int64_t>(
      HashFloat(number_.real()) + kImaginaryFactor * HashFloat(number_.imag()));
  return hash == -1 ? -2 : hash;
}

std::string Complex::Repr() const {
  const std::string real = ReprPart(number_.real());
  const std::string imaginary = ReprPart(number_.imag());
  if (real == "0") return imaginary + "j";
  return Format("({}{}{}j)", real, imaginary.starts_with('-') ? "" : "+",
                imaginary);
}

std::string Complex::FormatWith(std::string_view spec) const {
  return spec.empty() ? Repr() : FormatComplex(number_, spec);
}

}  // namespace tracespec::language
