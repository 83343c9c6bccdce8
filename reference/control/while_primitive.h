// A loop whose length is known only when it runs.

#ifndef REFERENCE_CONTROL_WHILE_PRIMITIVE_H_
#define REFERENCE_CONTROL_WHILE_PRIMITIVE_H_

#include "reference/ir/program.h"

namespace tracespec {

// Both take the carry. `condition` returns a boolean scalar, and `body` the
// next carry.
Arrays BindWhile(const Closure& condition, const Closure& body, ArraySpan init);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_WHILE_PRIMITIVE_H_
