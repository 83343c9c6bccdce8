// What every backend does to a lowered program before it plans how to run it.

#ifndef REFERENCE_COMPILER_OPTIMIZE_H_
#define REFERENCE_COMPILER_OPTIMIZE_H_

#include "reference/devices/backend.h"
#include "reference/ir/program.h"

namespace tracespec {

// Drops dead code, computes small constants on `backend`, drops factors of one,
// merges repeated operations, and has a product give its result in the order
// that it is wanted in.
Rc<const Program> Optimize(const Program& lowered, const Backend& backend);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_OPTIMIZE_H_
