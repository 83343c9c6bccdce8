// What cond, scan and while share in their rules.

#ifndef REFERENCE_CONTROL_STAGES_H_
#define REFERENCE_CONTROL_STAGES_H_

#include <functional>
#include <optional>
#include <vector>

#include "reference/transforms/derived_programs.h"

namespace tracespec {

Mask Union(Mask a, const Mask& b);

// A loop's carry has a tangent, or is batched or unknown, if it is so in any
// iteration. `step` says which carries are after one, given which are before.
Mask FixedPoint(Mask carry, const std::function<Mask(const Mask&)>& step);

Mask WhichAreBatched(const BatchDims& dims);
// The batch in front where the flag is set, and none elsewhere.
BatchDims InFrontWhere(const Mask& batched);
Arrays MoveToFrontWhere(const Mask& batched, const NamedAxis& axis,
                        const Batch& batch);

// For each residual, the position of the first stage's input that it simply is,
// if any. Such a residual need not be saved. What the stage captured counts as
// input.
std::vector<std::optional<size_t>> ForwardedResiduals(const TwoStages& stages);

// Runs a closure's program in the current trace.
inline Arrays Call(const Closure& closure, ArraySpan arguments) {
  return EvalProgram(*closure.program, closure.Operands(arguments));
}

// Programs that all take what any of `closures` captured, and then their own
// inputs.
std::vector<Rc<const Program>> WithSharedCaptures(
    const std::vector<Closure>& closures, Arrays& captured);

// A compiled program's results may differ in weakness from the declared ones.
Arrays AsDeclared(const Types& types, Arrays results);

bool AnyIsRef(ArraySpan values);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_STAGES_H_
