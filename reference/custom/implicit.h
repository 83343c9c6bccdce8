// Solutions of equations, differentiated through the equation and not through
// the solver.
//
// If f(p, x) = 0, then df/dx * dx = -df/dp * dp. So a derivative costs one
// linear solve, however many steps the solver took, and the solver may be a
// while_loop. The parameters p are whatever f captures.

#ifndef REFERENCE_CUSTOM_IMPLICIT_H_
#define REFERENCE_CUSTOM_IMPLICIT_H_

#include "reference/tree/function.h"

namespace tracespec {

// The x with f(x) = 0. `solve` takes (f, guess) and finds it. `tangent_solve`
// takes (g, y), where g is linear, and returns the x with g(x) = y. With
// has_aux, `solve` returns a pair, whose second item has no derivative.
Tree CustomRoot(const Function& f, const Tree& guess, const Function& solve,
                const Function& tangent_solve, bool has_aux = false);

struct LinearSolveOptions {
  // As `solve`, given the transposed map. Reverse mode needs it.
  Function transpose_solve;
  // Then the map is its own transpose, and `solve` serves for both.
  bool symmetric = false;
  bool has_aux = false;
};

// The x with matvec(x) = b, where `matvec` is linear. `solve` takes (matvec, b)
// and finds it.
Tree CustomLinearSolve(const Function& matvec, const Tree& b,
                       const Function& solve,
                       const LinearSolveOptions& options = {});

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_IMPLICIT_H_
