// A scan with refs among its xs, whose body gets a ref to one row of each.

#ifndef REFERENCE_CONTROL_SCAN_OVER_REFS_H_
#define REFERENCE_CONTROL_SCAN_OVER_REFS_H_

#include "reference/control/scan_primitive.h"

namespace tracespec {

// As BindScan.
Arrays BindScanOverRefs(Loop loop, const Closure& body, ArraySpan init,
                        ArraySpan xs);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_SCAN_OVER_REFS_H_
