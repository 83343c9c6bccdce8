#include "reference/base/context.h"

#include "reference/base/axis_scope.h"

namespace tracespec {

JitKey JitKey::Current() { return {CurrentConfig(), AxisScope::BoundAxes()}; }

}  // namespace tracespec
