// jax.test_util.check_grads: holds a function's derivatives to finite
// differences.

#ifndef REFERENCE_LIBRARY_CHECK_GRADS_H_
#define REFERENCE_LIBRARY_CHECK_GRADS_H_

#include <optional>
#include <string>
#include <vector>

#include "reference/tree/function.h"

namespace tracespec {

struct CheckGradsOptions {
  std::vector<std::string> modes = {"fwd", "rev"};  // There is also "lin".
  // By default the tolerances suit each result's dtype.
  std::optional<double> atol;
  std::optional<double> rtol;
  double eps = 1e-4;
};

// Checks every sequence of up to `order` of the modes, each along one random
// direction. Throws AssertionError if a derivative is wrong.
void CheckGrads(const Function& f, const Trees& arguments, int64_t order,
                const CheckGradsOptions& options = {});

}  // namespace tracespec

#endif  // REFERENCE_LIBRARY_CHECK_GRADS_H_
