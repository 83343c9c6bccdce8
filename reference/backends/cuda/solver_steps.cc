#include "reference/backends/cuda/solver_steps.h"

#include <algorithm>
#include <utility>

#include "reference/backends/cuda/element_kernels.h"
#include "reference/base/error.h"

namespace tracespec::cuda {
namespace {

// Every view here has the shape [count, rows, columns].
class SolverWriter {
 public:
  using enum SolverCall::Routine;

  SolverWriter(WorkList& list, const View& stack, StorageId first_result)
      : list_(list),
        first_result_(first_result),
        dtype_(SizeOf(list.DTypeOf(stack)) < 4 ? DType::kFloat32
                                               : list.DTypeOf(stack)),
        m_(stack.shape[stack.shape.size() - 2]),
        n_(stack.shape.back()),
        count_(stack.size() / (m_ * n_)),
        a_(ByColumns(stack, n_)),
        info_(list.Scratch(DType::kInt32, {count_})) {}

  void Solve(const View& right) {
    const StorageId pivots = FactorInPlace();
    const View b = ByColumns(right, right.shape.back());
    Call({.routine = kLuSolveBatched}, b.shape[2],
         {PointersTo(a_), pivots, PointersTo(b)});
    AddMove(list_, b, Result(0, b.shape));
  }

  void TriangularSolve(const View& right, TriangleParams triangle) {
    const View b = ByColumns(right, right.shape.back());
    Call({.routine = kTriangularSolveBatched,
          .is_lower = triangle.lower,
          .has_unit_diagonal = triangle.unit_diagonal},
         b.shape[2], {PointersTo(a_), PointersTo(b)});
    AddMove(list_, b, Result(0, b.shape));
  }

  void Cholesky() {
    Call({.routine = kCholeskyBatched}, n_, {PointersTo(a_), info_});
    AddFill(list_, Result(0, a_.shape), [&](KernelWriter& kernel) {
      return Format("c1 < c2 ? {}{{}} : {}", ElementName(dtype_),
                    NanIfFailed(kernel, a_));
    });
  }

  void Lu() {
    const StorageId pivots = FactorInPlace();
    AddMove(list_, a_, Result(0, a_.shape));
    KernelWriter kernel(0);
    kernel.ForEach(count_);
    kernel.Line(Format("const i64 n = {};", kernel.Number(n_)));
    const std::string given = kernel.Pointer(DType::kInt32, pivots),
                      swaps = kernel.Pointer(DType::kInt32, first_result_ + 1),
                      order = kernel.Pointer(DType::kInt32, first_result_ + 2);
    kernel.Line(Format("FollowPivots({} + i * n, {} + i * n, {} + i * n, n);",
                       given, swaps, order));
    list_.Add(kernel.Finish());
  }

  void Qr(bool is_full) {
    const int64_t k = std::min(m_, n_), columns = is_full ? m_ : k;
    const View scales = NewMatrices(dtype_, k, 1),
               q = Result(0, {count_, m_, columns});
    if (AreSmall()) {
      Call({.routine = kQrBatched}, n_, {PointersTo(a_), PointersTo(scales)});
      FormQByKernel(scales, q);
    } else {
      Call({.routine = kQr}, n_, {a_.storage, scales.storage, info_});
      const View formed = NewMatrices(dtype_, m_, columns);
      FillFromA(formed, "c1 > c2", k);
      Call({.routine = kFormQ}, columns,
           {formed.storage, scales.storage, info_});
      AddMove(list_, formed, q);
    }
    FillFromA(Result(1, {count_, columns, n_}), "c1 <= c2", n_);
  }

  void Eigh() {
    const View values = NewMatrices(RealPartOf(dtype_), n_, 1);
    Call({.routine = kEighBatched}, n_, {a_.storage, values.storage, info_});
    AddChecked(a_, 0);
    AddChecked(values, 1);
  }

  void Svd(bool is_full) {
    constexpr int64_t kLargestInBatch = 32;
    const bool is_batched = std::max(m_, n_) <= kLargestInBatch;
    const int64_t k = std::min(m_, n_);
    const View values = NewMatrices(RealPartOf(dtype_), k, 1);
    View u = NewMatrices(dtype_, m_, is_batched || is_full ? m_ : k),
         v = NewMatrices(dtype_, n_, is_batched || is_full ? n_ : k);
    Call({.routine = is_batched ? kSvdBatched : kSvd, .is_full = is_full}, n_,
         {a_.storage, values.storage, u.storage, v.storage, info_});
    if (!is_full) u.shape[2] = v.shape[2] = k;
    AddChecked(values, 0);
    AddChecked(u, 1);
    AddChecked(v.Transposed({0, 2, 1}), 2, "Conj");
  }

 private:
  // The batched routines give a matrix one block of threads, or so.
  bool AreSmall() const {
    constexpr int64_t kRowsForEachMatrix = 128;
    return std::max(m_, n_) <= kRowsForEachMatrix * count_;
  }

  // Column-major.
  View NewMatrices(DType dtype, int64_t rows, int64_t columns) {
    if (std::max({count_, rows, columns}) > INT32_MAX)
      throw Unsupported("2^31 or more matrices, rows or columns on a GPU");
    return list_.Whole(list_.Scratch(dtype, {count_, columns, rows}))
        .Transposed({0, 2, 1});
  }

  // A copy that the libraries may overwrite.
  View ByColumns(const View& stack, int64_t columns) {
    View from = View::Of(stack.storage, {count_, m_, columns});
    from.offset = stack.offset;
    View copy = NewMatrices(dtype_, m_, columns);
    AddMove(list_, from, copy);
    return copy;
  }

  View Result(size_t index, const Shape& shape) const {
    return View::Of(first_result_ + index, shape);
  }

  StorageId PointersTo(const View& matrices) {
    const StorageId pointers = list_.Scratch(DType::kUint64, {count_});
    AddFill(list_, list_.Whole(pointers), [&](KernelWriter& kernel) {
      const std::string first = kernel.PointerTo("u8", matrices.storage);
      return Format(
          "u64({} + c0 * {})", first,
          kernel.Number(BytesOf(list_.TypeOf(matrices.storage)) / count_));
    });
    pointed_at_.push_back(matrices.storage);
    return pointers;
  }

  void Call(SolverCall call, int64_t columns, std::vector<StorageId> storages) {
    call.dtype = dtype_;
    call.count = count_;
    call.m = m_;
    call.n = n_;
    call.columns = columns;
    list_.Add(
        SolverStep{call, std::move(storages), std::exchange(pointed_at_, {})});
  }

  // Returns the pivots, which count from 1. A singular matrix gives infinities
  // and NaNs later, so nothing reads `info_`.
  StorageId FactorInPlace() {
    const StorageId pivots = list_.Scratch(DType::kInt32, {count_, n_});
    Call({.routine = AreSmall() ? kLuBatched : kLu}, n_,
         {AreSmall() ? PointersTo(a_) : a_.storage, pivots, info_});
    return pivots;
  }

  // Zeros from the column `bound` on, and where `condition` does not hold.
  void FillFromA(const View& to, std::string_view condition, int64_t bound) {
    AddFill(list_, to, [&](KernelWriter& kernel) {
      const std::string limit = kernel.Number(bound);
      return Format("{} && c2 < {} ? {} : {}{{}}", condition, limit,
                    ElementOf(kernel, list_, a_), ElementName(dtype_));
    });
  }

  // cuSOLVER has no batched routine for it. A thread makes each column.
  void FormQByKernel(const View& scales, const View& q) {
    KernelWriter kernel(0);
    kernel.ForEach(count_ * q.shape[2]);
    kernel.Line(Format("const i64 m = {};", kernel.Number(m_)));
    kernel.Line(Format("const i64 n = {}, k = Min(m, n);", kernel.Number(n_)));
    kernel.Line(Format("const i64 columns = {}, which = i / columns;",
                       kernel.Number(q.shape[2])));
    const std::string a = kernel.Pointer(dtype_, a_.storage),
                      tau = kernel.Pointer(dtype_, scales.storage);
    kernel.Line(Format(
        "FormColumnOfQ({} + which * m * n, {} + which * k, m, k, i % columns, "
        "{} + which * m * columns + i % columns, columns);",
        a, tau, kernel.Pointer(dtype_, q.storage)));
    list_.Add(kernel.Finish());
  }

  // That is how a failure shows, since a compiled program can't raise.
  std::string NanIfFailed(KernelWriter& kernel, const View& from) const {
    const std::string info = kernel.Pointer(DType::kInt32, info_);
    return Format("{}[c0] != 0 ? Convert<{}>(c64{{Nan(), Nan()}}) : {}", info,
                  ElementName(list_.DTypeOf(from)),
                  ElementOf(kernel, list_, from));
  }

  void AddChecked(const View& from, size_t result,
                  std::string_view function = "") {
    AddFill(list_, Result(result, from.shape), [&](KernelWriter& kernel) {
      return Format("{}({})", function, NanIfFailed(kernel, from));
    });
  }

  WorkList& list_;
  StorageId first_result_;
  DType dtype_;
  int64_t m_, n_, count_;
  View a_;
  StorageId info_;
  std::vector<StorageId> pointed_at_;  // For the next call.
};

}  // namespace

void AddSolverSteps(WorkList& list, const Operation& operation, Span<View> in,
                    StorageId first_result) {
  using enum Opcode;
  SolverWriter writer(list, in[0], first_result);
  const Opcode opcode = operation.opcode;
  if (opcode == kSolve) writer.Solve(in[1]);
  if (opcode == kTriangularSolve)
    writer.TriangularSolve(in[1], operation.get<TriangleParams>());
  if (opcode == kCholesky) writer.Cholesky();
  if (opcode == kLu) writer.Lu();
  if (opcode == kQr) writer.Qr(operation.get<FactorParams>().full_matrices);
  if (opcode == kEigh) writer.Eigh();
  if (opcode == kSvd) writer.Svd(operation.get<FactorParams>().full_matrices);
}

}  // namespace tracespec::cuda
