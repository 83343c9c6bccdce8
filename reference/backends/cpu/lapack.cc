#include "reference/backends/cpu/lapack.h"

#include <cblas.h>

#include <utility>
#include <vector>

#include "reference/backends/cpu/scalar_functions.h"

extern "C" {
// OpenBLAS's Fortran entry points, which need no LAPACKE.

using Getrs = void(const char* transpose, const blasint* n,
                   const blasint* columns, const void* a, const blasint* lda,
                   const blasint* pivots, void* b, const blasint* ldb,
                   blasint* info);
using Getrf = void(const blasint* m, const blasint* n, void* a,
                   const blasint* lda, blasint* pivots, blasint* info);
Getrf sgetrf_, dgetrf_, cgetrf_, zgetrf_;
Getrs sgetrs_, dgetrs_, cgetrs_, zgetrs_;
}

namespace tracespec::cpu {
namespace {

std::pair<Getrf*, Getrs*> SolveRoutines(DType dtype) {
  switch (dtype) {
    case DType::kFloat32:
      return {sgetrf_, sgetrs_};
    case DType::kFloat64:
      return {dgetrf_, dgetrs_};
    case DType::kComplex64:
      return {cgetrf_, cgetrs_};
    case DType::kComplex128:
      return {zgetrf_, zgetrs_};
    default:
      FailNoKernel(Opcode::kSolve);
  }
}

}  // namespace

void SolveInPlace(DType dtype, int n, int columns, void* a, void* b) {
  const auto [factor, substitute] = SolveRoutines(dtype);
  std::vector<blasint> pivots(n);
  blasint info = 0;
  factor(&n, &n, a, &n, pivots.data(), &info);
  substitute("N", &n, &columns, a, &n, pivots.data(), b, &n, &info);
}

}  // namespace tracespec::cpu
