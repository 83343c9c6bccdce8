// What cond, scan and while share in their rules.

#ifndef REFERENCE_CONTROL_STAGES_H_
#define REFERENCE_CONTROL_STAGES_H_

#include <functional>
#include <optional>
#include <vector>

#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/higher_order.h"

namespace tracespec {

Mask Union(Mask a, const Mask& b);

// A loop's carry has a tangent, or is batched or unknown, if it is so in any
// iteration. `step` says which carries are after one, given which are before.
Mask FixedPoint(Mask carry, const std::function<Mask(const Mask&)>& step);

Mask WhichAreBatched(const BatchDims& dims);
// Each array's batch at axis 0. A spec stays as it is.
BatchDims InFront(BatchDims dims);
// The same, with room for every batch that `other` has too. A batch is repeated
// only if neither differs along it.
BatchDims Widened(const Types& elements, BatchDims dims,
                  const BatchDims& other);
// Whether they also agree on which batches are repeated.
bool SameBatches(const BatchDims& a, const BatchDims& b);
Arrays MoveBatches(const NamedAxis& axis, const Batch& batch,
                   const BatchDims& to);
bool AnyBatchedComposite(const BatchDims& dims);

// For each residual, the position of the first stage's input that it simply is,
// if any. Such a residual need not be saved. What the stage captured counts as
// input.
std::vector<std::optional<size_t>> ForwardedResiduals(const TwoStages& stages);

// For each result of `closure`, the operand that it simply is, or null.
Arrays ForwardedOperands(const Closure& closure, ArraySpan arguments);

// Which inputs of `program` are refs that it may write to.
Mask WrittenInputs(const Program& program);

// Runs a closure's program in the current trace.
inline Arrays Call(const Closure& closure, ArraySpan arguments) {
  return EvalProgram(*closure.program, closure.Operands(arguments));
}

// The same function, but its first results vary wherever `causes` do too.
Closure WithDivergingResults(const Closure& closure, const Types& causes);

// Programs that all take what any of `closures` captured, and then their own
// inputs.
std::vector<Rc<const Program>> WithSharedCaptures(
    const std::vector<Closure>& closures, Arrays& captured);

// A tuple of what `how` makes of the first `after`, one for each of `before`.
// `first` is the carry's position among the loop's operands.
Tree NextCarries(const TreeEncoding& how, size_t first, const Trees& before,
                 const Trees& after);

// A compiled program's results may differ in weakness and sharding from the
// declared ones.
Arrays AsDeclared(const Types& types, Arrays results);

bool AnyIsRef(ArraySpan values);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_STAGES_H_
