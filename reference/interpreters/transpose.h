// Transposition: run a linear program from its outputs to its inputs.
//
// The law: if t is the transpose of g, then dot(ct, g(dx)) equals dot(t(ct),
// dx), for all dx and ct. vjp is linearize and then this, and grad is vjp with
// ct = 1.
//
// Each linear variable gets an accumulator. From the last equation to the
// first, a primitive's Transpose rule takes the cotangents of its results, and
// adds to the accumulators of its operands. For g(dx) = dx * c * x + s * dx:
//
//   the sum      hands ct to both terms
//   s * dx       adds s * ct to dx
//   dx * c * x   adds ct * x * c to dx
//
// So a variable that is read twice gets a sum. Only linear primitives have the
// rule, and that is how a function that is not linear is found out.

#ifndef REFERENCE_INTERPRETERS_TRANSPOSE_H_
#define REFERENCE_INTERPRETERS_TRANSPOSE_H_

#include "reference/ir/program.h"

namespace tracespec {

// Adds the cotangents of the linear inputs to their accumulators. Equations
// that depend on no linear input are evaluated first. A null cotangent is zero.
void TransposeProgram(const Program& program, Span<TransposeOperand> inputs,
                      ArraySpan cotangents);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_TRANSPOSE_H_
