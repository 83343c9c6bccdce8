// Running totals under any associative function, in a number of rounds that
// grows as the logarithm of the length.

#ifndef REFERENCE_CONTROL_ASSOCIATIVE_SCAN_H_
#define REFERENCE_CONTROL_ASSOCIATIVE_SCAN_H_

#include <cstdint>

#include "reference/tree/function.h"

namespace tracespec {

// `combine` takes two trees like `elements`, of which the first holds the
// earlier ones, and works on many places along `axis` at once.
Tree AssociativeScan(const Function& combine, const Tree& elements,
                     bool reverse = false, int64_t axis = 0);

namespace lax {

Array cummax(const Array& x, int64_t axis = 0, bool reverse = false);
Array cummin(const Array& x, int64_t axis = 0, bool reverse = false);

}  // namespace lax

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_ASSOCIATIVE_SCAN_H_
