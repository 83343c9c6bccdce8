// What loops are under jax_disable_jit: loops of the host language, whose
// bodies see numbers.

#ifndef REFERENCE_CONTROL_UNTRACED_LOOPS_H_
#define REFERENCE_CONTROL_UNTRACED_LOOPS_H_

#include <optional>

#include "reference/tree/function.h"

namespace tracespec {

Tree ScanUntraced(const Function& body, Tree carry, const Tree& xs,
                  int64_t length, bool reverse);

// It returns std::nullopt if another transform hides the condition's value.
std::optional<Tree> WhileUntraced(const Function& condition,
                                  const Function& body, Tree carry);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_UNTRACED_LOOPS_H_
