// Elementwise primitives of two operands. Each function holds its own rules.

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/elementwise.h"
#include "reference/primitives/lax.h"

namespace tracespec::lax {
namespace {

// The part of the tangent of z = f(x, y) that one operand's tangent causes.
using Partial = Array (*)(const Array& tangent, const Array& x, const Array& y,
                          const Array& z);
// One operand's cotangent. `other` is null if that operand is linear too.
using OperandTransposition = Array (*)(const Array& cotangent,
                                       const Array& other);

enum class Linear : uint8_t { kNo, kInBoth, kInEither, kInFirst };

struct BinaryRules {
  Partial by_x = nullptr;
  Partial by_y = nullptr;
  Linear linear = Linear::kNo;
  OperandTransposition to_x = nullptr;
  OperandTransposition to_y = nullptr;
  DType (*result)(DType operand) = nullptr;  // By default, the operands'.
};

class Binary final : public ElementwisePrimitive {
 public:
  Binary(Opcode opcode, BinaryRules rules, std::string_view name)
      : ElementwisePrimitive({opcode}, name), rules_(rules) {}

 private:
  // An operand's type, with the result's shape.
  Type Stretched(const OperandTypes& operands) const {
    const Type &x = operands[0], &y = operands[1];
    if (&x.shape() == &y.shape()) return x;
    if (x.ndim() != y.ndim()) return LargestOperand(operands);
    if (x.shape() == y.shape()) return x;
    Shape shape = x.shape();
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      if (shape[axis] == 1) shape[axis] = y.shape()[axis];
      if (y.shape()[axis] != 1 && y.shape()[axis] != shape[axis]) {
        Reject(Rule::kArrayBroadcastSameRank,
               Format("`{}` was given {} and {}, which differ along axis {}",
                      name(), x.ToString(), y.ToString(), axis));
      }
    }
    return x.WithShape(shape);
  }

  Type TypeRule(const OperandTypes& operands) const override {
    if (operands[0].is(operands[1]) && !rules_.result) {
      RequireDType(operands[0]);
      return operands[0];
    }
    const Type stretched = Stretched(operands);
    RequireDType(operands[0]);
    RequireDType(operands[1]);
    RequireOneDType(operands);
    const DType dtype = operands[0].dtype();
    return stretched.WithDType(rules_.result ? rules_.result(dtype) : dtype,
                               AllWeak(operands));
  }

  Array JvpRule(ArraySpan primals, const Array& result,
                ArraySpan tangents) const override {
    if (rules_.linear == Linear::kInBoth && !tangents[0].is_null() &&
        !tangents[1].is_null())
      return (*this)(tangents[0], tangents[1]);
    const auto part = [&](Partial partial, const Array& tangent) {
      return partial(tangent, primals[0], primals[1], result);
    };
    Array total = tangents[0].is_null() ? part(rules_.by_y, tangents[1])
                                        : part(rules_.by_x, tangents[0]);
    if (!tangents[0].is_null() && !tangents[1].is_null())
      total = add_any(total, part(rules_.by_y, tangents[1]));
    if (total.type().is(result.type())) return total;
    return BroadcastTo(total, result.shape());
  }

  void TransposeRule(const Array& cotangent,
                     Span<TransposeOperand> operands) const override {
    const TransposeOperand &x = operands[0], &y = operands[1];
    if (rules_.linear == Linear::kNo)
      ArrayPrimitive::TransposeRule(cotangent, operands);
    if (rules_.linear == Linear::kInEither && x.is_linear() && y.is_linear())
      RejectProductOfInputs();
    if (rules_.linear == Linear::kInFirst && y.is_linear()) {
      Reject(Rule::kLinearTransposeInputInDenominator,
             Format("the divisor, a {}, depends on the linear input",
                    y.type().ToString()));
    }
    if (x.is_linear()) Accumulate(x, rules_.to_x(cotangent, y.value));
    if (y.is_linear()) Accumulate(y, rules_.to_y(cotangent, x.value));
  }

  BinaryRules rules_;
};

const Binary& Define(Opcode opcode, BinaryRules rules,
                     std::string_view name = {}) {
  return MakeImmortal<Binary>(opcode, rules, name);
}

const Binary& DefineComparison(Opcode opcode) {
  return Define(opcode, {.result = [](DType) { return DType::kBool; }});
}

constexpr auto kSame = [](const Array& t, auto&...) { return t; };
constexpr auto kNegated = [](const Array& t, auto&...) { return neg(t); };

// The share of max or min that falls to `own`: all, none, or half in a tie.
Array Share(const Array& own, const Array& other, const Array& z) {
  const auto share = [&](double value) {
    return Array::Filled(Type(z.dtype(), {}), value);
  };
  return select_n(eq(own, z),
                  {share(0), select_n(eq(other, z), {share(1), share(0.5)})});
}

const Binary& DefineExtremum(Opcode opcode) {
  return Define(opcode,
                {.by_x = [](auto& dx, auto& x, auto& y,
                            auto& z) { return mul(dx, Share(x, y, z)); },
                 .by_y = [](auto& dy, auto& x, auto& y,
                            auto& z) { return mul(dy, Share(y, x, z)); }});
}

// x / (x^2 + y^2)
Array OverSquaredLength(const Array& x, const Array& y) {
  const auto plainly = [](const Array& a, const Array& b) {
    return div(a, add(mul(a, a), mul(b, b)));
  };
  if (!IsOn(Switch::kScaledAtan2Slope) || IsComplex(x.dtype()))
    return plainly(x, y);
  // Any scale cancels, so it needs no derivative.
  const Array scale = stop_gradient(max(abs(x), abs(y)));
  const Array quotient = div(plainly(div(x, scale), div(y, scale)), scale);
  const Array at_infinity =
      select(is_finite(min(abs(x), abs(y))), Zeros(quotient.type()), quotient);
  return select(is_finite(scale), quotient, at_infinity);
}

}  // namespace

// A known operand is ignored by the transpose, so x + 5 transposes as x does.
Array add(const Array& x, const Array& y) {
  static const Binary& kAdd =
      Define(Opcode::kAdd, {kSame, kSame, Linear::kInBoth, kSame, kSame});
  return kAdd(x, y);
}

Array add_any(const Array& x, const Array& y) {
  static const Binary& kAddAny = Define(
      Opcode::kAdd, {kSame, kSame, Linear::kInBoth, kSame, kSame}, "add_any");
  return kAddAny(x, y);
}

Array sub(const Array& x, const Array& y) {
  static const Binary& kSub =
      Define(Opcode::kSub, {kSame, kNegated, Linear::kInBoth, kSame, kNegated});
  return kSub(x, y);
}

Array mul(const Array& x, const Array& y) {
  static const Binary& kMul = Define(
      Opcode::kMul,
      {.by_x = [](auto& dx, auto&, auto& y, auto&) { return mul(dx, y); },
       .by_y = [](auto& dy, auto& x, auto&, auto&) { return mul(x, dy); },
       .linear = Linear::kInEither,
       .to_x = mul,
       .to_y = [](auto& ct, auto& x) { return mul(x, ct); }});
  return kMul(x, y);
}

Array div(const Array& x, const Array& y) {
  static const Binary& kDiv = Define(
      Opcode::kDiv,
      {.by_x = [](auto& dx, auto&, auto& y, auto&) { return div(dx, y); },
       .by_y = [](auto& dy, auto& x, auto& y,
                  auto&) { return mul(mul(neg(dy), x), integer_pow(y, -2)); },
       .linear = Linear::kInFirst,
       .to_x = div});
  return kDiv(x, y);
}

Array rem(const Array& x, const Array& y) {
  static const Binary& kRem =
      Define(Opcode::kRem,
             {.by_x = kSame, .by_y = [](auto& dy, auto& x, auto& y, auto&) {
                const Array quotient = div(x, y);
                return mul(dy, neg(mul(sign(quotient), floor(abs(quotient)))));
              }});
  return kRem(x, y);
}

Array pow(const Array& x, const Array& y) {
  static const Binary& kPow = Define(
      Opcode::kPow,
      {.by_x =
           [](auto& dx, auto& x, auto& y, auto&) {
             return mul(
                 dx,
                 mul(y, pow(x, sub(y, Array::Filled(Type(y.dtype(), {}), 1)))));
           },
       .by_y =
           [](auto& dy, auto& x, auto&, auto& z) {
             // 0^y does not change with y, although log(0) is infinite.
             const Array base =
                 select(eq(x, ScalarLike(x, 0)), Full(x.type(), 1), x);
             return mul(convert_element_type(dy, dy.dtype()),
                        mul(log(base), z));
           }});
  return kPow(x, y);
}

Array atan2(const Array& x, const Array& y) {
  static const Binary& kAtan2 = Define(
      Opcode::kAtan2,
      {.by_x = [](auto& dx, auto& x, auto& y,
                  auto&) { return mul(dx, OverSquaredLength(y, x)); },
       .by_y = [](auto& dy, auto& x, auto& y,
                  auto&) { return mul(dy, OverSquaredLength(neg(x), y)); }});
  return kAtan2(x, y);
}

Array complex(const Array& x, const Array& y) {
  static const Binary& kJoin =
      Define(Opcode::kComplex,
             {.by_x = [](auto& dx,
                         auto&...) { return complex(dx, ScalarLike(dx, 0)); },
              .by_y = [](auto& dy,
                         auto&...) { return complex(ScalarLike(dy, 0), dy); },
              .linear = Linear::kInBoth,
              .to_x = [](auto& ct, auto&) { return real(ct); },
              .to_y = [](auto& ct, auto&) { return neg(imag(ct)); },
              .result =
                  [](DType t) {
                    return t == DType::kFloat32 ? DType::kComplex64
                                                : DType::kComplex128;
                  }});
  return kJoin(x, y);
}

Array max(const Array& x, const Array& y) {
  static const Binary& kMax = DefineExtremum(Opcode::kMax);
  return kMax(x, y);
}

Array min(const Array& x, const Array& y) {
  static const Binary& kMin = DefineExtremum(Opcode::kMin);
  return kMin(x, y);
}

Array bitwise_and(const Array& x, const Array& y) {
  static const Binary& kAnd = Define(Opcode::kAnd, {});
  return kAnd(x, y);
}

Array bitwise_or(const Array& x, const Array& y) {
  static const Binary& kOr = Define(Opcode::kOr, {});
  return kOr(x, y);
}

Array bitwise_xor(const Array& x, const Array& y) {
  static const Binary& kXor = Define(Opcode::kXor, {});
  return kXor(x, y);
}

Array shift_left(const Array& x, const Array& y) {
  static const Binary& kShift = Define(Opcode::kShiftLeft, {});
  return kShift(x, y);
}

Array shift_right_arithmetic(const Array& x, const Array& y) {
  static const Binary& kShift = Define(Opcode::kShiftRightArithmetic, {});
  return kShift(x, y);
}

Array shift_right_logical(const Array& x, const Array& y) {
  static const Binary& kShift = Define(Opcode::kShiftRightLogical, {});
  return kShift(x, y);
}

Array threefry2x32(const Array& key, const Array& counter) {
  static const Binary& kThreefry = Define(Opcode::kThreefry2x32, {});
  return kThreefry(key, counter);
}

Array eq(const Array& x, const Array& y) {
  static const Binary& kEq = DefineComparison(Opcode::kEq);
  return kEq(x, y);
}

Array ne(const Array& x, const Array& y) {
  static const Binary& kNe = DefineComparison(Opcode::kNe);
  return kNe(x, y);
}

Array lt(const Array& x, const Array& y) {
  static const Binary& kLt = DefineComparison(Opcode::kLt);
  return kLt(x, y);
}

Array le(const Array& x, const Array& y) {
  static const Binary& kLe = DefineComparison(Opcode::kLe);
  return kLe(x, y);
}

Array gt(const Array& x, const Array& y) {
  static const Binary& kGt = DefineComparison(Opcode::kGt);
  return kGt(x, y);
}

Array ge(const Array& x, const Array& y) {
  static const Binary& kGe = DefineComparison(Opcode::kGe);
  return kGe(x, y);
}

}  // namespace tracespec::lax
