// The calls of cuSOLVER and cuBLAS that solve and factorize.

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "reference/backends/cuda/real_stream.h"

namespace tracespec::cuda {
namespace {

// It converts to whichever pointer a routine takes.
struct Untyped {
  template <typename T>
  operator T*() const {
    return Pointer<T>(address);
  }

  Address address;
};

// The one of four routines that suits `dtype`.
auto ByDType(DType dtype, auto s, auto d, auto c, auto z) {
  return [=](auto... arguments) {
    if (dtype == DType::kFloat32) return s(arguments...);
    if (dtype == DType::kFloat64) return d(arguments...);
    return dtype == DType::kComplex64 ? c(arguments...) : z(arguments...);
  };
}

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define ROUTINE(library, name)                                               \
  ByDType(call_.dtype, library##S##name, library##D##name, library##C##name, \
          library##Z##name)

class RealProblems {
 public:
  using enum SolverCall::Routine;

  RealProblems(RealStream& stream, const SolverCall& call)
      : stream_(stream), call_(call) {}
  RealProblems(const RealProblems&) = delete;
  RealProblems& operator=(const RealProblems&) = delete;
  ~RealProblems() {
    if (workspace_ != 0) stream_.Free(workspace_);
  }

  void Solve() {
    switch (call_.routine) {
      case kLu:
        return Lu();
      case kLuBatched:
        return Check(ROUTINE(cublas, getrfBatched)(stream_.Blas(), n_, At(0),
                                                   n_, At(1), At(2), count_),
                     "cuBLAS's getrfBatched");
      case kLuSolveBatched:
        return Check(ROUTINE(cublas, getrsBatched)(
                         stream_.Blas(), CUBLAS_OP_N, n_, call_.columns, At(0),
                         n_, At(1), At(2), n_, &bad_argument_, count_),
                     "cuBLAS's getrsBatched");
      case kTriangularSolveBatched:
        return TriangularSolve();
      case kCholeskyBatched:
        return Check(ROUTINE(cusolverDn, potrfBatched)(
                         stream_.Solver(), CUBLAS_FILL_MODE_LOWER, n_, At(0),
                         n_, At(1), count_),
                     "cuSOLVER's potrfBatched");
      case kQr:
        return Qr();
      case kQrBatched:
        return Check(
            ROUTINE(cublas, geqrfBatched)(stream_.Blas(), m_, n_, At(0), m_,
                                          At(1), &bad_argument_, count_),
            "cuBLAS's geqrfBatched");
      case kFormQ:
        return FormQ();
      case kEighBatched:
        return Eigh();
      case kSvd:
        return Svd();
      case kSvdBatched:
        return SvdBatched();
    }
  }

 private:
  Untyped At(size_t argument, int64_t skipped_bytes = 0) const {
    return {call_.at[argument] + skipped_bytes};
  }
  // The place of problem `i`, if each has `size` elements there.
  Untyped Numbers(size_t argument, int64_t i, int64_t size) const {
    return At(argument, i * size * width_);
  }
  Untyped Integers(size_t argument, int64_t i, int64_t size) const {
    return At(argument, i * size * sizeof(int));
  }
  Untyped Workspace(size_t bytes) {
    return {workspace_ = stream_.Allocate(bytes + 1)};
  }

  void Lu() {
    int size = 0;
    Check(ROUTINE(cusolverDn, getrf_bufferSize)(stream_.Solver(), n_, n_, At(0),
                                                n_, &size),
          "cuSOLVER's getrf_bufferSize");
    const Untyped work = Workspace(size * width_);
    for (int i = 0; i < count_; ++i) {
      Check(ROUTINE(cusolverDn, getrf)(stream_.Solver(), n_, n_,
                                       Numbers(0, i, size_), n_, work,
                                       Integers(1, i, n_), Integers(2, i, 1)),
            "cuSOLVER's getrf");
    }
  }

  void TriangularSolve() {
    Check(ROUTINE(cublas, trsmBatched)(
              stream_.Blas(), CUBLAS_SIDE_LEFT,
              call_.is_lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER,
              CUBLAS_OP_N,
              call_.has_unit_diagonal ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT,
              n_, call_.columns,
              Untyped{reinterpret_cast<Address>(OneOnHost(call_.dtype))}, At(0),
              n_, At(1), n_, count_),
          "cuBLAS's trsmBatched");
  }

  void Qr() {
    int size = 0;
    Check(ROUTINE(cusolverDn, geqrf_bufferSize)(stream_.Solver(), m_, n_, At(0),
                                                m_, &size),
          "cuSOLVER's geqrf_bufferSize");
    const Untyped work = Workspace(size * width_);
    for (int i = 0; i < count_; ++i) {
      Check(ROUTINE(cusolverDn, geqrf)(
                stream_.Solver(), m_, n_, Numbers(0, i, size_), m_,
                Numbers(1, i, k_), work, size, Integers(2, i, 1)),
            "cuSOLVER's geqrf");
    }
  }

  void FormQ() {
    int size = 0;
    Check(ByDType(call_.dtype, cusolverDnSorgqr_bufferSize,
                  cusolverDnDorgqr_bufferSize, cusolverDnCungqr_bufferSize,
                  cusolverDnZungqr_bufferSize)(
              stream_.Solver(), m_, call_.columns, k_, At(0), m_, At(1), &size),
          "cuSOLVER's orgqr_bufferSize");
    const Untyped work = Workspace(size * width_);
    for (int i = 0; i < count_; ++i) {
      Check(ByDType(call_.dtype, cusolverDnSorgqr, cusolverDnDorgqr,
                    cusolverDnCungqr, cusolverDnZungqr)(
                stream_.Solver(), m_, call_.columns, k_,
                Numbers(0, i, int64_t{m_} * call_.columns), m_,
                Numbers(1, i, k_), work, size, Integers(2, i, 1)),
            "cuSOLVER's orgqr");
    }
  }

  void Eigh() {
    cusolverDnHandle_t solver = stream_.Solver();
    const cudaDataType type = DataTypeOf(call_.dtype),
                       real = DataTypeOf(RealPartOf(call_.dtype));
    size_t device_bytes = 0, host_bytes = 0;
    Check(cusolverDnXsyevBatched_bufferSize(
              solver, stream_.solver_defaults(), kVectors,
              CUBLAS_FILL_MODE_LOWER, n_, type, At(0), n_, real, At(1), type,
              &device_bytes, &host_bytes, count_),
          "cusolverDnXsyevBatched_bufferSize");
    std::vector<std::byte> on_host(host_bytes);
    Check(cusolverDnXsyevBatched(solver, stream_.solver_defaults(), kVectors,
                                 CUBLAS_FILL_MODE_LOWER, n_, type, At(0), n_,
                                 real, At(1), type, Workspace(device_bytes),
                                 device_bytes, on_host.data(), host_bytes,
                                 At(2), count_),
          "cusolverDnXsyevBatched");
    if (host_bytes > 0) stream_.Wait();
  }

  void Svd() {
    cusolverDnHandle_t solver = stream_.Solver();
    const int is_thin = !call_.is_full;
    int size = 0;
    Check(ROUTINE(cusolverDn, gesvdj_bufferSize)(
              solver, kVectors, is_thin, m_, n_, At(0), m_, At(1), At(2), m_,
              At(3), n_, &size, stream_.jacobi_defaults()),
          "cuSOLVER's gesvdj_bufferSize");
    const Untyped work = Workspace(size * width_);
    const int64_t value_bytes = k_ * SizeOf(RealPartOf(call_.dtype)),
                  u_size = int64_t{m_} * (is_thin ? k_ : m_),
                  v_size = int64_t{n_} * (is_thin ? k_ : n_);
    for (int i = 0; i < count_; ++i) {
      Check(ROUTINE(cusolverDn, gesvdj)(
                solver, kVectors, is_thin, m_, n_, Numbers(0, i, size_), m_,
                At(1, i * value_bytes), Numbers(2, i, u_size), m_,
                Numbers(3, i, v_size), n_, work, size, Integers(4, i, 1),
                stream_.jacobi_defaults()),
            "cuSOLVER's gesvdj");
    }
  }

  void SvdBatched() {
    cusolverDnHandle_t solver = stream_.Solver();
    int size = 0;
    Check(ROUTINE(cusolverDn, gesvdjBatched_bufferSize)(
              solver, kVectors, m_, n_, At(0), m_, At(1), At(2), m_, At(3), n_,
              &size, stream_.jacobi_defaults(), count_),
          "cuSOLVER's gesvdjBatched_bufferSize");
    Check(ROUTINE(cusolverDn, gesvdjBatched)(
              solver, kVectors, m_, n_, At(0), m_, At(1), At(2), m_, At(3), n_,
              Workspace(size * width_), size, At(4), stream_.jacobi_defaults(),
              count_),
          "cuSOLVER's gesvdjBatched");
  }

  static constexpr cusolverEigMode_t kVectors = CUSOLVER_EIG_MODE_VECTOR;

  RealStream& stream_;
  const SolverCall& call_;
  int count_ = call_.count, m_ = call_.m, n_ = call_.n, k_ = std::min(m_, n_);
  int64_t size_ = int64_t{m_} * n_, width_ = SizeOf(call_.dtype);
  int bad_argument_ = 0;  // The status says so too.
  Address workspace_ = 0;
};

#undef ROUTINE

}  // namespace

void RealStream::Solve(const SolverCall& call) {
  RealProblems(*this, call).Solve();
}

}  // namespace tracespec::cuda
