// The transforms, from program to program. The rules of every higher-order
// primitive are written with these.
//
// Tangents and cotangents that are zero are left out of inputs and outputs. A
// result flagged in `force` has its tangent, or is batched or unknown, even
// where it need not: so a loop's carry or a branch's result can be made to
// agree.

#ifndef REFERENCE_HIGHER_ORDER_DERIVED_PROGRAMS_H_
#define REFERENCE_HIGHER_ORDER_DERIVED_PROGRAMS_H_

#include "reference/ir/program.h"
#include "reference/tree/flatten.h"

namespace tracespec {

struct DerivedProgram {
  Closure closure;
  Mask nonzero;  // Which of the tangents or cotangents it returns.
  TreeDef logs;  // A transposed program returns their leaves last.
};

// (primals, tangents) -> (results, tangents)
DerivedProgram JvpProgram(const Program& program, const Mask& nonzero,
                          const Mask& force = {});

// (known inputs, cotangents) -> (the linear inputs' cotangents, logs)
DerivedProgram TransposedProgram(const Program& program,
                                 Span<TransposeOperand> operands,
                                 ArraySpan cotangents, const Mask& force = {});

// A program in two stages, of which the first passes residuals to the second.
struct TwoStages {
  Closure first;             // Its last outputs are the residuals.
  Rc<const Program> second;  // Its first inputs are the residuals.
  size_t num_first_results;
  Mask in_second;  // For each result, whether `second` has an output.
};

// primals -> results, then tangents -> tangents
TwoStages LinearizeProgram(const Program& program, const Mask& nonzero,
                           LinearUse use, const Mask& force = {});

// known inputs -> known results, then unknown inputs -> unknown results
TwoStages PartialEvalProgram(const Program& program, const Mask& unknown,
                             const Mask& force = {});

struct BatchedProgram {
  Closure closure;
  BatchDims dims;  // Of its results.
};

// `force` is empty, or says where each result's batch must lie; kUnbatched
// leaves that open. A composite result that does not fit there gets its
// LeadingDim.
BatchedProgram BatchProgram(const Program& program, const NamedAxis& axis,
                            const BatchDims& dims, const BatchDims& force = {});

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_DERIVED_PROGRAMS_H_
