#include "reference/backends/cpu/lapack.h"

#include <cblas.h>

#include <vector>

#include "reference/backends/cpu/lapack_routines.h"

namespace tracespec::cpu {
void SolveInPlace(DType dtype, int n, int columns, void* a, void* b) {
  std::vector<blasint> pivots(n);
  blasint info = 0;
  Routine<Getrf>(dtype, sgetrf_, dgetrf_, cgetrf_, zgetrf_)(
      &n, &n, a, &n, pivots.data(), &info);
  Routine<Getrs>(dtype, sgetrs_, dgetrs_, cgetrs_, zgetrs_)(
      "N", &n, &columns, a, &n, pivots.data(), b, &n, &info, 1);
}

}  // namespace tracespec::cpu
