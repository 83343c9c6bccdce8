// Elementwise primitives of one operand. Each function holds its own rules.

#include <cmath>
#include <numbers>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/array_primitive.h"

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
  const DTypeSet& accepts;
  // A linear function has a transpose instead, and is its own derivative.
  Derivative derivative = nullptr;
  Transposition transpose = nullptr;
  DType (*result)(DType operand) = nullptr;  // By default, the operand's.
};

class Unary final : public ElementwisePrimitive {
 public:
  Unary(std::string_view name, Opcode opcode, UnaryRules rules)
      : ElementwisePrimitive(name, {opcode}), rules_(rules) {}

 private:
  Type TypeRule(const OperandTypes& operands) const override {
    const Type& x = operands[0];
    RequireDType(x, rules_.accepts);
    return rules_.result ? x.WithDType(rules_.result(x.dtype()), x.weak_type())
                         : x;
  }

  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    return rules_.transpose
               ? (*this)(tangents)
               : rules_.derivative(tangents[0], primals[0], result);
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
  explicit IntegerPow(int64_t exponent, std::string_view name = "integer_pow")
      : ElementwisePrimitive(name,
                             {Opcode::kIntegerPow, PowerParams{exponent}}) {}

 private:
  int64_t exponent() const { return params<PowerParams>().exponent; }

  Type TypeRule(const OperandTypes& operands) const override {
    RequireDType(operands[0], kNumeric);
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

const Unary& Define(std::string_view name, Opcode opcode, UnaryRules rules) {
  return MakeImmortal<Unary>(name, opcode, rules);
}

Array One(const Array& like) { return ScalarLike(like, 1); }

}  // namespace

Array abs(const Array& x) {
  static const Unary& kAbs =
      Define("abs", Opcode::kAbs,
             {.accepts = kNumeric,
              .derivative =
                  [](const Array& dx, const Array& x, const Array& y) {
                    if (!IsComplex(x.dtype()))
                      return select(ge(x, ScalarLike(x, 0)), dx, neg(dx));
                    const Array length =
                        select(eq(y, ScalarLike(y, 0)), Full(y.type(), 1), y);
                    return convert_element_type(
                        div(real(mul(dx, conj(x))), length), y.dtype());
                  },
              .result = RealPartOf});
  return kAbs({x});
}

Array atan(const Array& x) {
  static const Unary& kAtan =
      Define("atan", Opcode::kAtan, {kInexact, [](auto& dx, auto& x, auto&) {
                                       return div(dx, add(One(x), mul(x, x)));
                                     }});
  return kAtan({x});
}

Array bitwise_not(const Array& x) {
  static const Unary& kNot = Define("not", Opcode::kNot, {kBitwise, kFlat});
  return kNot({x});
}

Array ceil(const Array& x) {
  static const Unary& kCeil = Define("ceil", Opcode::kCeil, {kFloating, kFlat});
  return kCeil({x});
}

// Transposition does not conjugate, so conj is its own transpose.
Array conj(const Array& x) {
  static const Unary& kConj =
      Define("conj", Opcode::kConj, {.accepts = kComplex, .transpose = conj});
  return kConj({x});
}

Array cos(const Array& x) {
  static const Unary& kCos =
      Define("cos", Opcode::kCos, {kInexact, [](auto& dx, auto& x, auto&) {
                                     return mul(dx, neg(sin(x)));
                                   }});
  return kCos({x});
}

Array cosh(const Array& x) {
  static const Unary& kCosh = Define(
      "cosh", Opcode::kCosh,
      {kInexact, [](auto& dx, auto& x, auto&) { return mul(dx, sinh(x)); }});
  return kCosh({x});
}

Array erf(const Array& x) {
  static const Unary& kErf =
      Define("erf", Opcode::kErf,
             {kFloating, [](auto& dx, auto& x, auto&) {
                return mul(dx, mul(Coefficient(x, 2 * std::numbers::inv_sqrtpi),
                                   exp(neg(mul(x, x)))));
              }});
  return kErf({x});
}

Array exp(const Array& x) {
  static const Unary& kExp =
      Define("exp", Opcode::kExp,
             {kInexact, [](auto& dx, auto&, auto& y) { return mul(dx, y); }});
  return kExp({x});
}

Array expm1(const Array& x) {
  static const Unary& kExpm1 =
      Define("expm1", Opcode::kExpm1, {kInexact, [](auto& dx, auto&, auto& y) {
                                         return mul(dx, add(y, One(y)));
                                       }});
  return kExpm1({x});
}

Array floor(const Array& x) {
  static const Unary& kFloor =
      Define("floor", Opcode::kFloor, {kFloating, kFlat});
  return kFloor({x});
}

Array imag(const Array& x) {
  static const Unary& kImag =
      Define("imag", Opcode::kImag,
             {.accepts = kComplex,
              .transpose =
                  [](auto& ct) { return complex(ScalarLike(ct, 0), neg(ct)); },
              .result = RealPartOf});
  return kImag({x});
}

Array integer_pow(const Array& x, int64_t exponent) {
  return Apply<IntegerPow>({x}, exponent);
}

Array is_finite(const Array& x) {
  static const Unary& kIsFinite =
      Define("is_finite", Opcode::kIsFinite,
             {.accepts = kFloating, .derivative = kFlat, .result = [](DType) {
                return DType::kBool;
              }});
  return kIsFinite({x});
}

Array log(const Array& x) {
  static const Unary& kLog =
      Define("log", Opcode::kLog,
             {kInexact, [](auto& dx, auto& x, auto&) { return div(dx, x); }});
  return kLog({x});
}

Array log1p(const Array& x) {
  static const Unary& kLog1p =
      Define("log1p", Opcode::kLog1p, {kInexact, [](auto& dx, auto& x, auto&) {
                                         return div(dx, add(x, One(x)));
                                       }});
  return kLog1p({x});
}

Array logistic(const Array& x) {
  static const Unary& kLogistic = Define(
      "logistic", Opcode::kLogistic, {kInexact, [](auto& dx, auto&, auto& y) {
                                        return mul(dx, mul(y, sub(One(y), y)));
                                      }});
  return kLogistic({x});
}

Array neg(const Array& x) {
  static const Unary& kNeg =
      Define("neg", Opcode::kNeg, {.accepts = kNumeric, .transpose = neg});
  return kNeg({x});
}

Array real(const Array& x) {
  static const Unary& kReal = Define(
      "real", Opcode::kReal,
      {.accepts = kComplex,
       .transpose = [](auto& ct) { return complex(ct, ScalarLike(ct, 0)); },
       .result = RealPartOf});
  return kReal({x});
}

Array round(const Array& x) {
  static const Unary& kRound =
      Define("round", Opcode::kRound, {kFloating, kFlat});
  return kRound({x});
}

Array rsqrt(const Array& x) {
  static const Unary& kRsqrt =
      Define("rsqrt", Opcode::kRsqrt,
             {kInexact, [](auto& dx, auto& x, auto& y) {
                return mul(dx, mul(Coefficient(x, -0.5), div(y, x)));
              }});
  return kRsqrt({x});
}

Array sign(const Array& x) {
  static const Unary& kSign = Define("sign", Opcode::kSign, {kNumeric, kFlat});
  return kSign({x});
}

Array sin(const Array& x) {
  static const Unary& kSin = Define(
      "sin", Opcode::kSin,
      {kInexact, [](auto& dx, auto& x, auto&) { return mul(dx, cos(x)); }});
  return kSin({x});
}

Array sinh(const Array& x) {
  static const Unary& kSinh = Define(
      "sinh", Opcode::kSinh,
      {kInexact, [](auto& dx, auto& x, auto&) { return mul(dx, cosh(x)); }});
  return kSinh({x});
}

Array sqrt(const Array& x) {
  static const Unary& kSqrt = Define(
      "sqrt", Opcode::kSqrt, {kInexact, [](auto& dx, auto&, auto& y) {
                                return mul(dx, div(Coefficient(y, 0.5), y));
                              }});
  return kSqrt({x});
}

Array square(const Array& x) {
  static const IntegerPow& kSquare = MakeImmortal<IntegerPow>(2, "square");
  return kSquare({x});
}

Array stop_gradient(const Array& x) {
  static const Unary& kStopGradient =
      Define("stop_gradient", Opcode::kStopGradient, {kInexact, kFlat});
  return IsInexact(x.dtype()) ? kStopGradient({x}) : x;
}

Array tan(const Array& x) {
  static const Unary& kTan =
      Define("tan", Opcode::kTan, {kInexact, [](auto& dx, auto&, auto& y) {
                                     return mul(dx, add(One(y), mul(y, y)));
                                   }});
  return kTan({x});
}

// (1 + y)(1 - y) keeps more digits than 1 - y^2 where tanh levels off.
Array tanh(const Array& x) {
  static const Unary& kTanh =
      Define("tanh", Opcode::kTanh,
             {kInexact, [](auto& dx, auto&, auto& y) {
                return mul(dx, mul(add(One(y), y), sub(One(y), y)));
              }});
  return kTanh({x});
}

}  // namespace tracespec::lax
