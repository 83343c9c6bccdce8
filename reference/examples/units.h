// Units of measure, as products of powers of dimensions.

#ifndef REFERENCE_EXAMPLES_UNITS_H_
#define REFERENCE_EXAMPLES_UNITS_H_

#include <string>
#include <utility>
#include <vector>

#include "reference/core/opaque.h"

namespace tracespec::examples {

// Any object can be a dimension. These equal only themselves.
Opaque MakeDimension(std::string name);
Opaque Kilograms();
Opaque Meters();
Opaque Seconds();

struct Units {
  Units() = default;
  Units(Opaque dimension) : powers{{std::move(dimension), 1}} {}

  Units operator*(const Units& other) const;
  Units Power(double exponent) const;
  Units Inverse() const { return Power(-1); }
  // The order of the dimensions does not matter. One with the power 0 does.
  bool operator==(const Units& other) const;
  // "m s^-2"
  std::string ToString() const;

  std::vector<std::pair<Opaque, double>> powers;
};

}  // namespace tracespec::examples

#endif  // REFERENCE_EXAMPLES_UNITS_H_
