#include "reference/examples/units.h"

#include <algorithm>

#include "reference/base/format.h"

namespace tracespec::examples {
namespace {

struct Dimension final : OpaqueObject {
  explicit Dimension(std::string name) : name(std::move(name)) {}

  std::string Repr() const override { return name; }
  std::string TypeName() const override { return "Dimension"; }

  std::string name;
};

}  // namespace

Opaque MakeDimension(std::string name) {
  return Opaque(MakeRc<Dimension>(std::move(name)));
}

Opaque Kilograms() {
  static const Opaque kKilograms = MakeDimension("kg");
  return kKilograms;
}

Opaque Meters() {
  static const Opaque kMeters = MakeDimension("m");
  return kMeters;
}

Opaque Seconds() {
  static const Opaque kSeconds = MakeDimension("s");
  return kSeconds;
}

Units Units::operator*(const Units& other) const {
  Units product = *this;
  for (const auto& [dimension, power] : other.powers) {
    const auto own = std::ranges::find(product.powers, dimension,
                                       &std::pair<Opaque, double>::first);
    if (own == product.powers.end()) {
      product.powers.emplace_back(dimension, power);
    } else {
      own->second += power;
    }
  }
  return product;
}

Units Units::Power(double exponent) const {
  Units raised = *this;
  for (auto& [dimension, power] : raised.powers) power *= exponent;
  return raised;
}

bool Units::operator==(const Units& other) const {
  return std::ranges::is_permutation(powers, other.powers);
}

std::string Units::ToString() const {
  const auto show = [](const std::pair<Opaque, double>& factor) {
    return factor.first->Repr() +
           (factor.second == 1 ? "" : Format("^{}", factor.second));
  };
  return powers.empty() ? "1" : Join(powers, show, " ");
}

}  // namespace tracespec::examples
