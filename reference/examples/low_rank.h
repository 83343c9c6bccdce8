// A Quax Value for a frozen matrix with a trainable update of low rank. A model
// that multiplies by it never forms the updated matrix.

#ifndef REFERENCE_EXAMPLES_LOW_RANK_H_
#define REFERENCE_EXAMPLES_LOW_RANK_H_

#include <tuple>
#include <utility>

#include "reference/quax/dispatch.h"
#include "reference/quax/value_struct.h"

namespace tracespec::examples {

// It stands for weight + down @ up.
struct LowRank final : quax::ArrayValue {
  static auto tree_fields() {
    return std::tuple(TreeField{"weight", &LowRank::weight},
                      TreeField{"down", &LowRank::down},
                      TreeField{"up", &LowRank::up});
  }

  LowRank() = default;
  LowRank(Array weight, Array down, Array up)
      : weight(std::move(weight)), down(std::move(down)), up(std::move(up)) {}

  Type aval() const override { return weight.type(); }
  // It refuses: the full matrix is what the type is there to avoid.
  Array materialise() const override;

  Array weight;  // [rows, columns]. It gets no gradient.
  Array down;    // [rows, rank]
  Array up;      // [rank, columns]
};

// For transpose, and for dot_general with an array on either side.
void RegisterLowRankRules(quax::RuleTable& table = quax::RuleTable::Global());

}  // namespace tracespec::examples

#endif  // REFERENCE_EXAMPLES_LOW_RANK_H_
