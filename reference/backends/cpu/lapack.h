// Solves one system with OpenBLAS's LAPACK.

#ifndef REFERENCE_BACKENDS_CPU_LAPACK_H_
#define REFERENCE_BACKENDS_CPU_LAPACK_H_

#include "reference/dtypes/dtype.h"

namespace tracespec::cpu {

// Both matrices are column-major. It overwrites `a` with its factors, and `b`
// with the solution.
void SolveInPlace(DType dtype, int n, int columns, void* a, void* b);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_LAPACK_H_
