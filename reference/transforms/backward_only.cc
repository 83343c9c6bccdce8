#include "reference/transforms/backward_only.h"

#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec {

void BackwardOnlyPrimitive::RejectForward() const {
  throw TypeError(
      Format("a tangent is pushed through `{}`, which has only a backward rule",
             name_));
}

}  // namespace tracespec
