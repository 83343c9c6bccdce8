#include "reference/backends/cuda/emulated_solver.h"

#include <cblas.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "reference/backends/cpu/backend.h"
#include "reference/backends/cpu/lapack_routines.h"

namespace tracespec::cuda {
namespace {

Array OnCpu(const Operation& operation, ArraySpan operands, const Type& type) {
  return PlainCpuBackend().Run(operation, operands, {type})[0];
}

Array Flipped(const Array& matrix) {
  return OnCpu({Opcode::kTranspose, AxesParams{{1, 0}}}, {matrix},
               Type(matrix.dtype(), {matrix.shape()[1], matrix.shape()[0]}));
}

// One problem of a stack.
class EmulatedProblem {
 public:
  using enum SolverCall::Routine;

  EmulatedProblem(const SolverCall& call, const GuardedMemory& memory, int gpu,
                  int index)
      : call_(call), memory_(memory), gpu_(gpu), index_(index) {}

  void Solve() {
    switch (call_.routine) {
      case kLu:
        return Lu(Own(0, m_ * n_));
      case kLuBatched:
        return Lu(PointedAt(0, m_ * n_));
      case kLuSolveBatched:
        return cpu::Routine<cpu::Getrs>(dtype_, cpu::sgetrs_, cpu::dgetrs_,
                                        cpu::cgetrs_, cpu::zgetrs_)(
            "N", &n_, &columns_, PointedAt(0, n_ * n_), &n_, Integers(1, n_),
            PointedAt(2, n_ * columns_), &n_, &ignored_, 1);
      case kTriangularSolveBatched:
        return TriangularSolve();
      case kCholeskyBatched:
        return cpu::Routine<cpu::Potrf>(dtype_, cpu::spotrf_, cpu::dpotrf_,
                                        cpu::cpotrf_, cpu::zpotrf_)(
            "L", &n_, PointedAt(0, n_ * n_), &n_, Integers(1, 1), 1);
      case kQr:
        return Qr(Own(0, m_ * n_), Own(1, k_));
      case kQrBatched:
        return Qr(PointedAt(0, m_ * n_), PointedAt(1, k_));
      case kFormQ:
        return cpu::Routine<cpu::Orgqr>(dtype_, cpu::sorgqr_, cpu::dorgqr_,
                                        cpu::cungqr_, cpu::zungqr_)(
            &m_, &columns_, &k_, Own(0, m_ * columns_), &m_, Own(1, k_),
            work_.data(), &work_size_, Integers(2, 1));
      case kEighBatched:
        return Eigh();
      case kSvd:
        return Svd(call_.is_full);
      case kSvdBatched:
        Require(std::max(m_, n_) <= 32, "a batched SVD takes small matrices");
        return Svd(true);
    }
  }

 private:
  std::byte* Bytes(size_t argument, size_t bytes) const {
    return memory_.At(gpu_, call_.at[argument] + index_ * bytes, bytes);
  }
  std::byte* Own(size_t argument, size_t size) const {
    return Bytes(argument, size * SizeOf(dtype_));
  }
  blasint* Integers(size_t argument, size_t size) const {
    return reinterpret_cast<blasint*>(Bytes(argument, size * sizeof(int32_t)));
  }
  std::byte* PointedAt(size_t argument, size_t size) const {
    Address address = 0;
    std::memcpy(&address, Bytes(argument, sizeof(address)), sizeof(address));
    return memory_.At(gpu_, address, size * SizeOf(dtype_));
  }

  Array Read(const std::byte* by_columns, int64_t rows, int64_t columns) const {
    const Rc<Buffer> buffer = MakeRc<Buffer>(Type(dtype_, {columns, rows}));
    std::memcpy(buffer->data(), by_columns, buffer->num_bytes());
    return Flipped(Array(buffer));
  }
  void Write(size_t argument, const Array& x) const {
    const size_t bytes = BytesOf(x.type());
    std::memcpy(Bytes(argument, bytes), x.buffer()->data(), bytes);
  }

  // The CPU's kernels show a failure by NaNs, and a library in its `info`.
  bool Succeeded(const Array& values, size_t info) const {
    const bool has_failed = std::isnan(values.buffer()->at(0).real());
    *Integers(info, 1) = has_failed;
    return !has_failed;
  }

  void Lu(void* a) {
    cpu::Routine<cpu::Getrf>(dtype_, cpu::sgetrf_, cpu::dgetrf_, cpu::cgetrf_,
                             cpu::zgetrf_)(&n_, &n_, a, &n_, Integers(1, n_),
                                           Integers(2, 1));
  }

  void Qr(void* a, void* scales) {
    cpu::Routine<cpu::Geqrf>(dtype_, cpu::sgeqrf_, cpu::dgeqrf_, cpu::cgeqrf_,
                             cpu::zgeqrf_)(
        &m_, &n_, a, &m_, scales, work_.data(), &work_size_, &ignored_);
  }

  void TriangularSolve() const {
    std::byte* right = PointedAt(1, n_ * columns_);
    const Array b = Read(right, n_, columns_),
                x = Flipped(OnCpu(
                    {Opcode::kTriangularSolve,
                     TriangleParams{call_.is_lower, call_.has_unit_diagonal}},
                    {Read(PointedAt(0, n_ * n_), n_, n_), b}, b.type()));
    std::memcpy(right, x.buffer()->data(), BytesOf(x.type()));
  }

  void Eigh() const {
    const Array a = Read(Own(0, n_ * n_), n_, n_);
    const Arrays factors = PlainCpuBackend().Run(
        {Opcode::kEigh}, {a}, {a.type(), Type(RealPartOf(dtype_), {n_})});
    if (!Succeeded(factors[1], 2)) return;
    Write(0, Flipped(factors[0]));
    Write(1, factors[1]);
  }

  void Svd(bool is_full) const {
    const Arrays factors = PlainCpuBackend().Run(
        {Opcode::kSvd, FactorParams{is_full}}, {Read(Own(0, m_ * n_), m_, n_)},
        {Type(RealPartOf(dtype_), {k_}), Type(dtype_, {m_, is_full ? m_ : k_}),
         Type(dtype_, {is_full ? n_ : k_, n_})});
    if (!Succeeded(factors[0], 4)) return;
    Write(1, factors[0]);
    Write(2, Flipped(factors[1]));
    // The columns of v are the conjugates of these rows.
    Write(3, IsComplex(dtype_)
                 ? OnCpu({Opcode::kConj}, {factors[2]}, factors[2].type())
                 : factors[2]);
  }

  const SolverCall& call_;
  const GuardedMemory& memory_;
  int gpu_, index_;
  DType dtype_ = call_.dtype;
  blasint m_ = call_.m, n_ = call_.n, k_ = std::min(m_, n_),
          columns_ = call_.columns, work_size_ = std::max(m_, n_), ignored_ = 0;
  std::vector<std::byte> work_{work_size_ * SizeOf(dtype_)};
};

}  // namespace

void EmulateSolver(const SolverCall& call, const GuardedMemory& memory,
                   int gpu) {
  for (int i = 0; i < call.count; ++i)
    EmulatedProblem(call, memory, gpu, i).Solve();
}

}  // namespace tracespec::cuda
