// Reading the residuals that rules saved by name back out of a linear program.

#ifndef REFERENCE_HIGHER_ORDER_STRUCTURED_RESIDUALS_H_
#define REFERENCE_HIGHER_ORDER_STRUCTURED_RESIDUALS_H_

#include "reference/ir/program.h"
#include "reference/tree/tree.h"

namespace tracespec {

// A primitive that may have structured residuals among its operands.
class HoldsResiduals {
 public:
  virtual ~HoldsResiduals() = default;
  // `known` has the operands that are residuals, and null for the others. None
  // means that there are none.
  virtual Tree StructuredResiduals(ArraySpan known) const = 0;
};

// A list with an item for each equation that has any.
Tree StructuredResidualsOf(const Program& linear, ArraySpan known);

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_STRUCTURED_RESIDUALS_H_
