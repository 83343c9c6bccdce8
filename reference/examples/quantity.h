// A HiType for numbers with units. Unlike a Quax Value it stays one value under
// every transform, so it can say what its derivatives are: a tangent has its
// own units, and a cotangent their inverse.

#ifndef REFERENCE_EXAMPLES_QUANTITY_H_
#define REFERENCE_EXAMPLES_QUANTITY_H_

#include <optional>
#include <string>
#include <utility>

#include "reference/examples/units.h"
#include "reference/hijax/hitype.h"

namespace tracespec::examples {

// The batch is the first axis of the numbers.
struct Rows final : MappingSpec {};

class QuantityType final : public HiType {
 public:
  QuantityType(const Type& numbers, Units units)
      : numbers(numbers.WithWeakType(false)), units(std::move(units)) {}

  // Throws unless `type` is one.
  static const QuantityType& Of(const Type& type);

  bool Equals(const TypeNode& other) const override;
  std::string ToString() const override;

  Types lo_ty() const override { return {numbers}; }
  Arrays lower_val(const Opaque& value) const override {
    return {Unbox<Array>(value)};
  }
  Opaque raise_val(ArraySpan arrays) const override { return Box(arrays[0]); }

  Type to_tangent_aval() const override { return Type(Rc(this)); }
  Type to_ct_aval() const override;
  Array vspace_zero() const override;
  Array vspace_add(const Array& x, const Array& y) const override;

  Type dec_rank(std::optional<int64_t> size, const Opaque& spec) const override;
  Type inc_rank(int64_t size, const Opaque& spec) const override;
  Opaque leading_axis_spec() const override { return Opaque(MakeRc<Rows>()); }

  const Type numbers;
  const Units units;
};

// The quantity `numbers` times `units`.
Array Measure(const Array& numbers, const Units& units);
// The way back. The quantity must be in `units`.
Array In(const Units& units, const Array& quantity);
Array Plus(const Array& x, const Array& y);
Array Times(const Array& x, const Array& y);

}  // namespace tracespec::examples

#endif  // REFERENCE_EXAMPLES_QUANTITY_H_
