#include "reference/examples/unitful.h"

#include "reference/base/format.h"
#include "reference/tracespec.h"

namespace tracespec::examples {
namespace {

// The primitive, on the numbers of operands that must have the same units.
Array OnLikeUnits(const Primitive& primitive, const Unitful& x,
                  const Unitful& y) {
  if (x.units == y.units) return Bind(primitive, {x.array, y.array})[0];
  throw ValueError(
      Format("`{}` needs operands in the same units, but got {} and {}",
             primitive.name(), x.units.ToString(), y.units.ToString()));
}

Unitful Add(const Primitive& add, const Unitful& x, const Unitful& y) {
  return {OnLikeUnits(add, x, y), x.units};
}

Unitful Multiply(const Primitive& mul, const Unitful& x, const Unitful& y) {
  return {Bind(mul, {x.array, y.array})[0], x.units * y.units};
}

Unitful ScaleFromLeft(const Primitive& mul, const Array& x, const Unitful& y) {
  return {Bind(mul, {x, y.array})[0], y.units};
}

Unitful ScaleFromRight(const Primitive& mul, const Unitful& x, const Array& y) {
  return {Bind(mul, {x.array, y})[0], x.units};
}

Unitful Raise(const Primitive& integer_pow, const Unitful& x) {
  const int64_t exponent = integer_pow.operation()->get<PowerParams>().exponent;
  return {Bind(integer_pow, {x.array})[0],
          x.units.Power(static_cast<double>(exponent))};
}

Unitful Broadcast(const Primitive& broadcast, const Unitful& x) {
  return {Bind(broadcast, {x.array})[0], x.units};
}

}  // namespace

Array Unitful::materialise() const {
  Reject(Rule::kQuaxMaterialiseRefuses,
         Format("a plain array would lose the units {}", units.ToString()));
}

void RegisterUnitfulRules(quax::RuleTable& table) {
  quax::Register("add", Add, 0, table);
  quax::Register("mul", Multiply, 0, table);
  quax::Register("mul", ScaleFromLeft, 0, table);
  quax::Register("mul", ScaleFromRight, 0, table);
  quax::Register("integer_pow", Raise, 0, table);
  quax::Register("lt", OnLikeUnits, 0, table);
  quax::Register("broadcast_in_dim", Broadcast, 0, table);
}

}  // namespace tracespec::examples
