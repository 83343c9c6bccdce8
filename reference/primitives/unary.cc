// Elementwise primitives of one operand. Each function holds its own rules.

#include <cmath>
#include <numbers>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/elementwise.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// The tangent of y = f(x).
using Derivative = Array (*)(const Array& dx, const Array& x, const Array& y);
using Transposition = Array (*)(const Array& cotangent);

// The function is flat wherever it has a slope.
constexpr Derivative kFlat = [](const Array&, const Array&, const Array&) {
  return Array();
};

// A constant in a derivative. As in JAX, it is weak only beside a weak scalar.
Array Coefficient(const Array& like, const Scalar& value) {
  return Array::Filled(
      Type(like.dtype(), {}, like.weak_type() && like.ndim() == 0), value);
}

struct UnaryRules {
  // A linear function has a transpose instead, and is its own derivative.
  Derivative derivative = nullptr;
  Transposition transpose = nullptr;
  DType (*result)(DType operand) = nullptr;  // By default, the operand's.
};

class Unary final : public ElementwisePrimitive {
 public:
  Unary(Opcode opcode, UnaryRules rules)
      : ElementwisePrimitive({opcode}), rules_(rules) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    const Type& x = operands[0];
    RequireDType(x);
    return rules_.result ? x.WithDType(rules_.result(x.dtype()), x.weak_type())
                         : x;
  }

  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    return rules_.derivative
               ? rules_.derivative(tangents[0], primals[0], result)
               : (*this)(tangents);
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    if (!rules_.transpose) ArrayPrimitive::TransposeRule(cotangent, operands);
    operands[0].accumulator->Add(rules_.transpose(cotangent));
  }

  UnaryRules rules_;
};

class IntegerPow final : public ElementwisePrimitive {
 public:
  explicit IntegerPow(int64_t exponent, std::string_view name = {})
      : ElementwisePrimitive({Opcode::kIntegerPow, PowerParams{exponent}},
                             name) {}

 private:
  int64_t exponent() const { return params<PowerParams>().exponent; }

  Type TypeRule(const OperandTypes& operands) const override {
    RequireDType(operands[0]);
    if (exponent() < 0 && IsInteger(operands[0].dtype()))
      FailOperands(operands, "an exponent of 0 or more for integers");
    return operands[0];
  }

  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    if (exponent() == 0) return Zeros(result.type());
    const Array& x = primals[0];
    return mul(tangents[0],
               mul(Coefficient(x, exponent()),
                   exponent() == 2 ? x : integer_pow(x, exponent() - 1)));
  }
};

const Unary& Define(Opcode opcode, UnaryRules rules) {
  return MakeImmortal<Unary>(opcode, rules);
}

Array One(const Array& like) { return ScalarLike(like, 1); }

// The zero beside the cotangent of a real or an imaginary part. It is strong.
Array OtherPart(const Array& cotangent) {
  return Zeros(Type(cotangent.dtype(), {}));
}

}  // namespace

Array abs(const Array& x) {
  static const Unary& kAbs =
      Define(Opcode::kAbs,
             {.derivative =
                  [](const Array& dx, const Array& x, const Array& y) {
                    if (!IsComplex(x.dtype()))
                      return select(ge(x, ScalarLike(x, 0)), dx, neg(dx));
                    const Array length =
                        select(eq(y, ScalarLike(y, 0)), Full(y.type(), 1), y);
                    if (IsOn(Switch::kComplexAbsKeepsWeakType))
                      return add(mul(div(real(x), length), real(dx)),
                                 mul(div(imag(x), length), imag(dx)));
                    return convert_element_type(
                        div(real(mul(dx, conj(x))), length), y.dtype());
                  },
              .result = RealPartOf});
  return kAbs({x});
}

Array atan(const Array& x) {
  static const Unary& kAtan =
      Define(Opcode::kAtan, {[](auto& dx, auto& x, auto&) {
               return div(dx, add(One(x), mul(x, x)));
             }});
  return kAtan({x});
}

Array bitwise_not(const Array& x) {
  static const Unary& kNot = Define(Opcode::kNot, {kFlat});
  return kNot({x});
}

Array ceil(const Array& x) {
  static const Unary& kCeil = Define(Opcode::kCeil, {kFlat});
  return kCeil({x});
}

// Transposition does not conjugate, so conj is its own transpose.
Array conj(const Array& x) {
  static const Unary& kConj = Define(Opcode::kConj, {.transpose = conj});
  return kConj({x});
}

Array cos(const Array& x) {
  static const Unary& kCos =
      Define(Opcode::kCos,
             {[](auto& dx, auto& x, auto&) { return mul(dx, neg(sin(x))); }});
  return kCos({x});
}

Array cosh(const Array& x) {
  static const Unary& kCosh =
      Define(Opcode::kCosh,
             {[](auto& dx, auto& x, auto&) { return mul(dx, sinh(x)); }});
  return kCosh({x});
}

Array erf(const Array& x) {
  static const Unary& kErf =
      Define(Opcode::kErf, {[](auto& dx, auto& x, auto&) {
               return mul(dx, mul(Coefficient(x, 2 * std::numbers::inv_sqrtpi),
                                  exp(neg(mul(x, x)))));
             }});
  return kErf({x});
}

Array erf_inv(const Array& x) {
  static const Unary& kErfInv = Define(
      Opcode::kErfInv, {[](auto& dx, auto& x, auto& y) {
        return mul(dx, mul(Coefficient(x, 0.5 / std::numbers::inv_sqrtpi),
                           exp(mul(y, y))));
      }});
  return kErfInv({x});
}

Array clz(const Array& x) {
  static const Unary& kClz = Define(Opcode::kClz, {kFlat});
  return kClz({x});
}

Array population_count(const Array& x) {
  static const Unary& kCount = Define(Opcode::kPopulationCount, {kFlat});
  return kCount({x});
}

Array exp(const Array& x) {
  static const Unary& kExp = Define(
      Opcode::kExp, {[](auto& dx, auto&, auto& y) { return mul(dx, y); }});
  return kExp({x});
}

Array expm1(const Array& x) {
  static const Unary& kExpm1 = Define(
      Opcode::kExpm1,
      {[](auto& dx, auto&, auto& y) { return mul(dx, add(y, One(y))); }});
  return kExpm1({x});
}

Array floor(const Array& x) {
  static const Unary& kFloor = Define(Opcode::kFloor, {kFlat});
  return kFloor({x});
}

Array imag(const Array& x) {
  static const Unary& kImag = Define(
      Opcode::kImag,
      {.transpose = [](auto& ct) { return complex(OtherPart(ct), neg(ct)); },
       .result = RealPartOf});
  return kImag({x});
}

Array integer_pow(const Array& x, int64_t exponent) {
  return Apply<IntegerPow>({x}, exponent);
}

Array is_finite(const Array& x) {
  static const Unary& kIsFinite = Define(
      Opcode::kIsFinite,
      {.derivative = kFlat, .result = [](DType) { return DType::kBool; }});
  return kIsFinite({x});
}

Array log(const Array& x) {
  static const Unary& kLog = Define(
      Opcode::kLog, {[](auto& dx, auto& x, auto&) { return div(dx, x); }});
  return kLog({x});
}

Array log1p(const Array& x) {
  static const Unary& kLog1p = Define(
      Opcode::kLog1p,
      {[](auto& dx, auto& x, auto&) { return div(dx, add(x, One(x))); }});
  return kLog1p({x});
}

Array logistic(const Array& x) {
  static const Unary& kLogistic =
      Define(Opcode::kLogistic, {[](auto& dx, auto&, auto& y) {
               return mul(dx, mul(y, sub(One(y), y)));
             }});
  return kLogistic({x});
}

Array neg(const Array& x) {
  static const Unary& kNeg = Define(Opcode::kNeg, {.transpose = neg});
  return kNeg({x});
}

Array real(const Array& x) {
  static const Unary& kReal =
      Define(Opcode::kReal,
             {.transpose = [](auto& ct) { return complex(ct, OtherPart(ct)); },
              .result = RealPartOf});
  return kReal({x});
}

Array round(const Array& x) {
  static const Unary& kRound = Define(Opcode::kRound, {kFlat});
  return kRound({x});
}

Array rsqrt(const Array& x) {
  static const Unary& kRsqrt =
      Define(Opcode::kRsqrt, {[](auto& dx, auto& x, auto& y) {
               return mul(dx, mul(Coefficient(x, -0.5), div(y, x)));
             }});
  return kRsqrt({x});
}

Array sign(const Array& x) {
  static const Unary& kSign = Define(Opcode::kSign, {kFlat});
  return kSign({x});
}

Array sin(const Array& x) {
  static const Unary& kSin = Define(
      Opcode::kSin, {[](auto& dx, auto& x, auto&) { return mul(dx, cos(x)); }});
  return kSin({x});
}

Array sinh(const Array& x) {
  static const Unary& kSinh =
      Define(Opcode::kSinh,
             {[](auto& dx, auto& x, auto&) { return mul(dx, cosh(x)); }});
  return kSinh({x});
}

Array sqrt(const Array& x) {
  static const Unary& kSqrt =
      Define(Opcode::kSqrt, {[](auto& dx, auto&, auto& y) {
               return mul(dx, div(Coefficient(y, 0.5), y));
             }});
  return kSqrt({x});
}

Array square(const Array& x) {
  static const IntegerPow& kSquare = MakeImmortal<IntegerPow>(2, "square");
  return kSquare({x});
}

Array stop_gradient(const Array& x) {
  static const Unary& kStopGradient = Define(Opcode::kStopGradient, {kFlat});
  return IsInexact(x.dtype()) ? kStopGradient({x}) : x;
}

Array hold_constant(const Array& x) {
  static const Unary& kHold = Define(
      Opcode::kStopGradient,
      {.derivative = kFlat, .transpose = [](const Array&) { return Array(); }});
  return kHold({x});
}

Array tan(const Array& x) {
  static const Unary& kTan =
      Define(Opcode::kTan, {[](auto& dx, auto&, auto& y) {
               return mul(dx, add(One(y), mul(y, y)));
             }});
  return kTan({x});
}

// (1 + y)(1 - y) keeps more digits than 1 - y^2 where tanh levels off.
Array tanh(const Array& x) {
  static const Unary& kTanh =
      Define(Opcode::kTanh, {[](auto& dx, auto&, auto& y) {
               return mul(dx, mul(add(One(y), y), sub(One(y), y)));
             }});
  return kTanh({x});
}

}  // namespace tracespec::lax
