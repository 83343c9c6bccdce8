#include "reference/control/untraced_loops.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/shaping.h"
#include "reference/tree/flatten.h"
#include "reference/tree/prefix.h"

namespace tracespec {

Tree ScanUntraced(const Function& body, Tree carry, const Tree& xs,
                  int64_t length, bool reverse) {
  if (length == 0)
    Reject(Rule::kScanEmptyWithoutJit,
           Format("`{}` would never run", body.name()));
  Trees ys(length);
  for (int64_t step = 0; step < length; ++step) {
    const int64_t row = reverse ? length - 1 - step : step;
    const Tree pair = body({{carry, MapLeaves(xs, [&](const Tree& x) {
                               return at(x.array(), {row}).get();
                             })}});
    if (!pair.is_sequence() || pair.size() != 2)
      throw TypeError(Format("{} must be a carry and a row, but is {}",
                             body.DescribeResult(), pair.Describe()));
    carry = pair[0];
    ys[row] = pair[1];
  }
  const auto stacked = [](Span<Tree> rows) {
    return stack(ArraysOf(Tree::Tuple({rows.begin(), rows.end()})));
  };
  return Tree::Tuple(
      {carry, TreeMap(stacked, ys[0], Span<Tree>(ys).subspan(1))});
}

std::optional<Tree> WhileUntraced(const Function& condition,
                                  const Function& body, Tree carry) {
  while (true) {
    carry = MapLeaves(
        carry, [](const Tree& leaf) { return WithoutLiteral(leaf.array()); });
    const Array goes_on = ConcreteOrNull(condition({{carry}}).array());
    if (goes_on.is_null()) return std::nullopt;
    if (!ToBool(goes_on)) return carry;
    carry = body({{carry}});
  }
}

}  // namespace tracespec
