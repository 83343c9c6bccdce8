// jax.scipy.sparse.linalg.cg: an iterative solver, differentiated implicitly.

#ifndef REFERENCE_LIBRARY_CONJUGATE_GRADIENTS_H_
#define REFERENCE_LIBRARY_CONJUGATE_GRADIENTS_H_

#include <optional>

#include "reference/tree/function.h"

namespace tracespec {

struct ConjugateGradientsOptions {
  Tree start;  // None is zeros.
  // It stops once the residual's norm is within the larger of tol * norm(b) and
  // atol.
  Array tol = 1e-5;
  Array atol = 0.0;
  std::optional<int64_t> maxiter;  // By default, ten for each unknown.
};

// The x with matvec(x) == b, for a Hermitian and positive definite `matvec`.
Tree ConjugateGradients(const Function& matvec, const Tree& b,
                        const ConjugateGradientsOptions& options = {});

}  // namespace tracespec

#endif  // REFERENCE_LIBRARY_CONJUGATE_GRADIENTS_H_
