#include "conformance/language/numbers.h"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/operations.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using enum BinaryOp;
// Holds any sum or product of two ints.
using Wide = __int128;

static_assert(std::numeric_limits<long double>::digits >= 64);

constexpr int kHashBits = 61;
constexpr int64_t kHashModulus = (int64_t{1} << kHashBits) - 1;

int64_t Narrow(Wide number) {
  if (number != static_cast<int64_t>(number)) RefuseBigInteger();
  return static_cast<int64_t>(number);
}

void CheckDivisor(bool is_zero, const char* message) {
  if (is_zero) Raise("ZeroDivisionError", message);
}

int64_t FloorModulo(int64_t a, int64_t b) {
  const int64_t remainder = b == -1 ? 0 : a % b;
  return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b
                                                      : remainder;
}

int64_t IntPower(int64_t base, int64_t exponent) {
  int64_t result = 1;
  while (true) {
    if (exponent % 2 == 1) result = Narrow(Wide{result} * base);
    exponent /= 2;
    if (exponent == 0) return result;
    base = Narrow(Wide{base} * base);
  }
}

double IntDivide(int64_t a, int64_t b) {
  const auto is_exact = [](int64_t n) { return n > -0x1p53 && n < 0x1p53; };
  if (is_exact(a) && is_exact(b)) {
    return static_cast<double>(a) / static_cast<double>(b);
  }
  return static_cast<double>(static_cast<long double>(a) / b);
}

double FloatModulo(double a, double b) {
  const double remainder = std::fmod(a, b);
  if (remainder == 0) return std::copysign(0.0, b);
  return (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

double FloatFloorDivide(double a, double b) {
  const double remainder = std::fmod(a, b);
  double quotient = (a - remainder) / b;
  if (remainder != 0 && (remainder < 0) != (b < 0)) quotient -= 1;
  if (quotient == 0) return std::copysign(0.0, a / b);
  const double whole = std::floor(quotient);
  return quotient - whole > 0.5 ? whole + 1 : whole;
}

Value FloatPower(double base, double exponent) {
  if (!std::isfinite(base) || !std::isfinite(exponent)) {
    return std::pow(base, exponent);
  }
  CheckDivisor(base == 0 && exponent < 0,
               "0.0 cannot be raised to a negative power");
  if (base < 0 && exponent != std::floor(exponent)) {
    return ApplyBinary(kPower, MakeComplex(base), exponent);
  }
  const double result = std::pow(base, exponent);
  if (std::isinf(result)) {
    throw OverflowError("(34, 'Numerical result out of range')");
  }
  return result;
}

Value FloatBinary(BinaryOp op, double a, double b) {
  switch (op) {
    case kAdd:
      return a + b;
    case kSubtract:
      return a - b;
    case kMultiply:
      return a * b;
    case kDivide:
      CheckDivisor(b == 0, "float division by zero");
      return a / b;
    case kFloorDivide:
      CheckDivisor(b == 0, "float floor division by zero");
      return FloatFloorDivide(a, b);
    case kModulo:
      CheckDivisor(b == 0, "float modulo");
      return FloatModulo(a, b);
    case kPower:
      return FloatPower(a, b);
    default:
      return Value::Absent();
  }
}

Value IntBinary(BinaryOp op, int64_t a, int64_t b) {
  switch (op) {
    case kAdd:
      return Narrow(Wide{a} + b);
    case kSubtract:
      return Narrow(Wide{a} - b);
    case kMultiply:
      return Narrow(Wide{a} * b);
    case kDivide:
      CheckDivisor(b == 0, "division by zero");
      return IntDivide(a, b);
    case kFloorDivide:
      CheckDivisor(b == 0, "integer division or modulo by zero");
      return Narrow((Wide{a} - FloorModulo(a, b)) / b);
    case kModulo:
      CheckDivisor(b == 0, "integer modulo by zero");
      return FloorModulo(a, b);
    case kPower:
      return b < 0 ? FloatPower(a, b) : IntPower(a, b);
    case kAnd:
      return a & b;
    case kOr:
      return a | b;
    case kXor:
      return a ^ b;
    default:
      return Value::Absent();
  }
}

int64_t RoundInt(int64_t number, int64_t digits) {
  if (digits >= 0) return number;
  if (digits < -20) return 0;
  Wide unit = 1;
  for (; digits < 0; ++digits) unit *= 10;
  const Wide remainder = (number % unit + unit) % unit;
  const Wide below = number - remainder;
  const bool goes_up =
      2 * remainder > unit || (2 * remainder == unit && below / unit % 2 != 0);
  return Narrow(goes_up ? below + unit : below);
}

// Goes through decimal text, which rounds the exact binary value half to even.
double RoundFloat(double number, int64_t digits) {
  constexpr int kMostDecimals = 330;
  if (!std::isfinite(number) || digits > kMostDecimals) return number;
  const auto read = [](const std::string& text) {
    return std::strtod(text.c_str(), nullptr);
  };
  if (digits >= 0) return read(Format("{:.{}f}", number, digits));
  const double size = std::abs(number);
  const int64_t whole_digits = std::ssize(Format("{:.0f}", std::trunc(size)));
  const int64_t kept = whole_digits + digits;
  double rounded = 0;
  if (kept > 0) {
    rounded = read(Format("{:.{}e}", size, kept - 1));
  } else if (kept == 0 && size > read(Format("5e{}", whole_digits - 1))) {
    rounded = read(Format("1e{}", whole_digits));
  }
  if (std::isinf(rounded)) {
    throw OverflowError("rounded value too large to represent");
  }
  return std::copysign(rounded, number);
}

}  // namespace

void RefuseBigInteger() { throw Unsupported("an integer beyond 64 bits"); }

Value RealUnary(UnaryOp op, const Value& operand) {
  if (operand.is_float()) {
    const double number = operand.float_value();
    if (op == UnaryOp::kInvert) return Value::Absent();
    if (op == UnaryOp::kAbs) return std::abs(number);
    return op == UnaryOp::kNegative ? -number : number;
  }
  const int64_t number = operand.int_value();
  if (op == UnaryOp::kInvert) return ~number;
  const bool negates =
      op == UnaryOp::kNegative || (op == UnaryOp::kAbs && number < 0);
  return negates ? Narrow(-Wide{number}) : number;
}

Value RealBinary(BinaryOp op, const Value& left, const Value& right) {
  if (left.is_float() || right.is_float()) {
    return FloatBinary(op, ToDouble(left), ToDouble(right));
  }
  Value result = IntBinary(op, left.int_value(), right.int_value());
  const bool is_logical = op == kAnd || op == kOr || op == kXor;
  if (is_logical && left.is_bool() && right.is_bool()) return IsTrue(result);
  return result;
}

Value RoundReal(const Value& number, const Value& digits) {
  const int64_t places = digits.is_none() ? 0 : ToIndex(digits);
  if (!number.is_float()) return RoundInt(number.int_value(), places);
  if (digits.is_none()) return Truncate(std::nearbyint(number.float_value()));
  return RoundFloat(number.float_value(), places);
}

std::partial_ordering CompareReals(const Value& left, const Value& right) {
  if (!left.is_float() && !right.is_float()) {
    return left.int_value() <=> right.int_value();
  }
  const auto exact = [](const Value& number) -> long double {
    if (number.is_float()) return number.float_value();
    return number.int_value();
  };
  return exact(left) <=> exact(right);
}

bool Satisfies(CompareOp op, std::partial_ordering ordering) {
  switch (op) {
    case CompareOp::kEqual:
      return std::is_eq(ordering);
    case CompareOp::kNotEqual:
      return std::is_neq(ordering);
    case CompareOp::kLess:
      return std::is_lt(ordering);
    case CompareOp::kLessEqual:
      return std::is_lteq(ordering);
    case CompareOp::kGreater:
      return std::is_gt(ordering);
    case CompareOp::kGreaterEqual:
      return std::is_gteq(ordering);
  }
  return false;
}

int64_t Truncate(double number) {
  if (std::isnan(number)) {
    throw ValueError("cannot convert float NaN to integer");
  }
  if (std::isinf(number)) {
    throw OverflowError("cannot convert float infinity to integer");
  }
  if (number < -0x1p63 || number >= 0x1p63) RefuseBigInteger();
  return static_cast<int64_t>(number);
}

// A number hashes to its value modulo a prime, and never to -1.
int64_t HashInt(int64_t number) {
  const int64_t hash = number % kHashModulus;
  return hash == -1 ? -2 : hash;
}

int64_t HashFloat(double number) {
  constexpr int64_t kHashOfInfinity = 314159;
  constexpr int kMantissaBits = std::numeric_limits<double>::digits;
  if (std::isnan(number)) return 0;
  if (std::isinf(number))
    return number > 0 ? kHashOfInfinity : -kHashOfInfinity;
  int exponent = 0;
  const auto mantissa = static_cast<int64_t>(
      std::ldexp(std::frexp(number, &exponent), kMantissaBits));
  const int64_t shift = FloorModulo(exponent - kMantissaBits, kHashBits);
  return HashInt(Narrow(mantissa * (Wide{1} << shift) % kHashModulus));
}

}  // namespace tracespec::language
