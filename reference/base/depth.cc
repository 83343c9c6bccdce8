#include "reference/base/depth.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

void DepthGuard::FailTooDeep() {
  throw RecursionError(
      Format("maximum recursion depth exceeded: calls nest more than {} deep",
             kLimit));
}

}  // namespace tracespec
