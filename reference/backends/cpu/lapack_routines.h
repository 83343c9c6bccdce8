// OpenBLAS's Fortran entry points, which need no LAPACKE.

#ifndef REFERENCE_BACKENDS_CPU_LAPACK_ROUTINES_H_
#define REFERENCE_BACKENDS_CPU_LAPACK_ROUTINES_H_

#include <cblas.h>

#include <cstddef>

#include "reference/dtypes/dtype.h"

namespace tracespec::cpu {

// Fortran takes everything by address, and then the length of each text.
using BlasIn = const blasint*;
using BlasOut = blasint*;

extern "C" {
using Getrs = void(const char* transpose, BlasIn n, BlasIn columns,
                   const void* a, BlasIn lda, BlasIn pivots, void* b,
                   BlasIn ldb, BlasOut info, size_t);
using Getrf = void(BlasIn m, BlasIn n, void* a, BlasIn lda, BlasOut pivots,
                   BlasOut info);
using Potrf = void(const char* triangle, BlasIn n, void* a, BlasIn lda,
                   BlasOut info, size_t);
using Geqrf = void(BlasIn m, BlasIn n, void* a, BlasIn lda, void* tau,
                   void* work, BlasIn lwork, BlasOut info);
using Orgqr = void(BlasIn m, BlasIn n, BlasIn k, void* a, BlasIn lda,
                   const void* tau, void* work, BlasIn lwork, BlasOut info);
using Syevd = void(const char* job, const char* triangle, BlasIn n, void* a,
                   BlasIn lda, void* w, void* work, BlasIn lwork, BlasOut iwork,
                   BlasIn liwork, BlasOut info, size_t, size_t);
using Heevd = void(const char* job, const char* triangle, BlasIn n, void* a,
                   BlasIn lda, void* w, void* work, BlasIn lwork, void* rwork,
                   BlasIn lrwork, BlasOut iwork, BlasIn liwork, BlasOut info,
                   size_t, size_t);
using RealGesdd = void(const char* job, BlasIn m, BlasIn n, void* a, BlasIn lda,
                       void* s, void* u, BlasIn ldu, void* vt, BlasIn ldvt,
                       void* work, BlasIn lwork, BlasOut iwork, BlasOut info,
                       size_t);
using ComplexGesdd = void(const char* job, BlasIn m, BlasIn n, void* a,
                          BlasIn lda, void* s, void* u, BlasIn ldu, void* vt,
                          BlasIn ldvt, void* work, BlasIn lwork, void* rwork,
                          BlasOut iwork, BlasOut info, size_t);

Getrs sgetrs_, dgetrs_, cgetrs_, zgetrs_;
Getrf sgetrf_, dgetrf_, cgetrf_, zgetrf_;
Potrf spotrf_, dpotrf_, cpotrf_, zpotrf_;
Geqrf sgeqrf_, dgeqrf_, cgeqrf_, zgeqrf_;
Orgqr sorgqr_, dorgqr_, cungqr_, zungqr_;
Syevd ssyevd_, dsyevd_;
Heevd cheevd_, zheevd_;
RealGesdd sgesdd_, dgesdd_;
ComplexGesdd cgesdd_, zgesdd_;
}

// The routine for the precision of `dtype`, or for `dtype` itself.
template <typename F>
F* Routine(DType dtype, F* single, F* twice) {
  return RealPartOf(dtype) == DType::kFloat32 ? single : twice;
}
template <typename F>
F* Routine(DType dtype, F* s, F* d, F* c, F* z) {
  return IsComplex(dtype) ? Routine(dtype, c, z) : Routine(dtype, s, d);
}

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_LAPACK_ROUTINES_H_
