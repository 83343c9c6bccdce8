// A Quax Value that carries units through code which knows nothing of them.
// Case files see it as quax.examples.unitful.

#ifndef REFERENCE_EXAMPLES_UNITFUL_H_
#define REFERENCE_EXAMPLES_UNITFUL_H_

#include <tuple>
#include <utility>

#include "reference/examples/units.h"
#include "reference/quax/dispatch.h"
#include "reference/quax/value_struct.h"

namespace tracespec::examples {

struct Unitful final : quax::ArrayValue {
  static auto tree_fields() {
    return std::tuple(TreeField{"array", &Unitful::array});
  }
  static auto tree_metadata() { return &Unitful::units; }

  Unitful() = default;
  Unitful(Array array, Units units)
      : array(std::move(array)), units(std::move(units)) {}

  Type aval() const override { return array.type().WithWeakType(false); }
  // It refuses, so that no operation drops the units unnoticed.
  Array materialise() const override;

  Array array;
  Units units;
};

// For add, mul, integer_pow, lt and broadcast_in_dim.
void RegisterUnitfulRules(quax::RuleTable& table = quax::RuleTable::Global());

}  // namespace tracespec::examples

#endif  // REFERENCE_EXAMPLES_UNITFUL_H_
