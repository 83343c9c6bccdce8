#include "reference/examples/low_rank.h"

#include "reference/base/format.h"
#include "reference/tracespec.h"

namespace tracespec::examples {
namespace {

LowRank Transposed(const LowRank& m) {
  return {lax::transpose(m.weight, {1, 0}), lax::transpose(m.up, {1, 0}),
          lax::transpose(m.down, {1, 0})};
}

LowRank Transpose(const Primitive& transpose, const LowRank& m) {
  const bool swaps = transpose.operation()->get<AxesParams>().axes[0] == 1;
  return swaps ? Transposed(m) : m;
}

const DotDimensions& MatrixProduct(const Primitive& dot) {
  const auto& dimensions = dot.operation()->get<DotDimensions>();
  if (dimensions.lhs_contracting.size() == 1 && dimensions.lhs_batch.empty())
    return dimensions;
  throw ValueError(
      Format("a LowRank takes only matrix products, not `{}` with {}",
             dot.name(), dot.ParamsToString()));
}

// Both rules go through the rank first, so the update stays small.
Array MatrixTimesArray(const Primitive& dot, const LowRank& given,
                       const Array& x) {
  const DotDimensions& dimensions = MatrixProduct(dot);
  const LowRank m =
      dimensions.lhs_contracting[0] == 1 ? given : Transposed(given);
  const DotDimensions columns = {{1}, dimensions.rhs_contracting};
  return lax::dot_general(lax::stop_gradient(m.weight), x, columns) +
         lax::dot_general(m.down, lax::dot_general(m.up, x, columns),
                          {{1}, {0}});
}

Array ArrayTimesMatrix(const Primitive& dot, const Array& x,
                       const LowRank& given) {
  const DotDimensions& dimensions = MatrixProduct(dot);
  const LowRank m =
      dimensions.rhs_contracting[0] == 0 ? given : Transposed(given);
  const DotDimensions rows = {dimensions.lhs_contracting, {0}};
  return lax::dot_general(x, lax::stop_gradient(m.weight), rows) +
         lax::dot_general(lax::dot_general(x, m.down, rows), m.up,
                          {{x.ndim() - 1}, {0}});
}

}  // namespace

Array LowRank::materialise() const {
  Reject(Rule::kQuaxMaterialiseRefuses,
         Format("a LowRank does not form its {}", aval().ToString()));
}

void RegisterLowRankRules(quax::RuleTable& table) {
  quax::Register("transpose", Transpose, 0, table);
  quax::Register("dot_general", MatrixTimesArray, 0, table);
  quax::Register("dot_general", ArrayTimesMatrix, 0, table);
}

}  // namespace tracespec::examples
