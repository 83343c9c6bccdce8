#include "reference/core/depth.h"

#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec {

void DepthGuard::FailTooDeep() {
  throw RecursionError(
      Format("maximum recursion depth exceeded: calls nest more than {} deep",
             kLimit));
}

}  // namespace tracespec
