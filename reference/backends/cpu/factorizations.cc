// Factorizations on LAPACK, one matrix of a stack at a time.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>
#include <vector>

#include "reference/backends/cpu/gemm.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/lapack_routines.h"
#include "reference/backends/cpu/scalar_functions.h"
#include "reference/base/error.h"

namespace tracespec::cpu {

namespace {

// One column-major matrix, or a vector as a matrix of one row.
class ColumnMatrix {
 public:
  ColumnMatrix(DType dtype, int64_t rows, int64_t columns)
      : dtype(dtype),
        rows(Checked(rows)),
        columns(Checked(columns)),
        bytes_(rows * columns * SizeOf(dtype)) {}

  void* data() { return bytes_.data(); }
  std::byte* At(int64_t row, int64_t column) {
    return &bytes_[(column * rows + row) * SizeOf(dtype)];
  }
  void Set(int64_t row, int64_t column, const Scalar& value) {
    value.Store(dtype, At(row, column));
  }

  // Calls `visit(row, column, index)`, with the index in row-major order.
  template <typename Visit>
  void ForEach(const Visit& visit) const {
    for (int64_t row = 0; row < rows; ++row) {
      for (int64_t column = 0; column < columns; ++column)
        visit(row, column, row * columns + column);
    }
  }

  // These copy from and to place `index` of a stack.
  void Read(const Buffer& stack, int64_t index) {
    const size_t width = SizeOf(dtype);
    ForEach([&](int64_t row, int64_t column, int64_t i) {
      std::memcpy(At(row, column),
                  stack.data() + index * bytes_.size() + i * width, width);
    });
  }
  void Write(Buffer& stack, int64_t index) {
    const size_t width = SizeOf(dtype);
    ForEach([&](int64_t row, int64_t column, int64_t i) {
      std::memcpy(stack.data() + index * bytes_.size() + i * width,
                  At(row, column), width);
    });
  }

  bool IsFinite() {
    bool is_finite = true;
    ForEach([&](int64_t row, int64_t column, int64_t) {
      const Scalar x = Scalar::Load(dtype, At(row, column));
      is_finite &= std::isfinite(x.real()) && std::isfinite(x.imag());
    });
    return is_finite;
  }
  // That is how a failure shows, since a compiled program can't raise.
  void FillWithNan() {
    ForEach([&](int64_t row, int64_t column, int64_t) {
      Set(row, column, Scalar::Complex(NAN, NAN));
    });
  }

  DType dtype;
  blasint rows;
  blasint columns;

 private:
  static blasint Checked(int64_t size) {
    if (size > std::numeric_limits<blasint>::max())
      throw Unsupported("a factorization that needs 2^31 elements in a row");
    return static_cast<blasint>(size);
  }

  std::vector<std::byte> bytes_;
};

using Factors = std::vector<ColumnMatrix>;

// A routine whose workspace has the size -1 only says how much it wants.
template <typename Call>
void WithWorkspace(DType dtype, const Call& call) {
  ColumnMatrix wanted(dtype, 1, 1);
  constexpr blasint kQuery = -1;
  call(wanted.data(), &kQuery);
  // A float32 may have rounded the size down.
  ColumnMatrix work(dtype, 1,
                    Scalar::Load(dtype, wanted.data()).ToInt() * 101 / 100 + 1);
  call(work.data(), &work.columns);
}

Factors Lu(ColumnMatrix a) {
  const blasint n = a.rows;
  std::vector<blasint> swaps(n), order(n);
  blasint info = 0;
  Routine<Getrf>(a.dtype, sgetrf_, dgetrf_, cgetrf_, zgetrf_)(
      &n, &n, a.data(), &n, swaps.data(), &info);
  std::iota(order.begin(), order.end(), 0);
  ColumnMatrix pivots(DType::kInt32, 1, n), permutation = pivots;
  for (blasint i = 0; i < n; ++i) {
    std::swap(order[i], order[swaps[i] - 1]);
    pivots.Set(0, i, swaps[i] - 1);
    permutation.Set(0, i, order[i]);
  }
  return {std::move(a), pivots, permutation};
}

Factors Qr(ColumnMatrix a, bool full) {
  const blasint m = a.rows, n = a.columns, k = std::min(m, n);
  ColumnMatrix scales(a.dtype, 1, k), q(a.dtype, m, full ? m : k),
      r(a.dtype, q.columns, n);
  blasint info = 0;
  WithWorkspace(a.dtype, [&](void* work, BlasIn size) {
    Routine<Geqrf>(a.dtype, sgeqrf_, dgeqrf_, cgeqrf_, zgeqrf_)(
        &m, &n, a.data(), &m, scales.data(), work, size, &info);
  });
  a.ForEach([&](int64_t row, int64_t column, int64_t) {
    std::memcpy((row <= column ? r : q).At(row, column), a.At(row, column),
                SizeOf(a.dtype));
  });
  WithWorkspace(a.dtype, [&](void* work, BlasIn size) {
    Routine<Orgqr>(a.dtype, sorgqr_, dorgqr_, cungqr_, zungqr_)(
        &m, &q.columns, &k, q.data(), &m, scales.data(), work, size, &info);
  });
  return {q, r};
}

Factors Eigh(ColumnMatrix a) {
  const blasint n = a.rows;
  const DType real = RealPartOf(a.dtype);
  const int64_t most = 1 + 6 * int64_t{n} + 2 * int64_t{n} * n;
  ColumnMatrix values(real, 1, n), work(a.dtype, 1, most),
      real_work(real, 1, most);
  const blasint num_integers = 3 + 5 * n;
  std::vector<blasint> integers(num_integers);
  blasint info = 0;
  if (IsComplex(a.dtype)) {
    Routine<Heevd>(real, cheevd_, zheevd_)(
        "V", "L", &n, a.data(), &n, values.data(), work.data(), &work.columns,
        real_work.data(), &real_work.columns, integers.data(), &num_integers,
        &info, 1, 1);
  } else {
    Routine<Syevd>(real, ssyevd_, dsyevd_)(
        "V", "L", &n, a.data(), &n, values.data(), work.data(), &work.columns,
        integers.data(), &num_integers, &info, 1, 1);
  }
  Factors factors = {std::move(a), values};
  if (info != 0) std::ranges::for_each(factors, &ColumnMatrix::FillWithNan);
  return factors;
}

Factors Svd(ColumnMatrix a, bool full) {
  const blasint m = a.rows, n = a.columns, k = std::min(m, n);
  const DType real = RealPartOf(a.dtype);
  Factors factors = {
      {real, 1, k}, {a.dtype, m, full ? m : k}, {a.dtype, full ? n : k, n}};
  ColumnMatrix &s = factors[0], &u = factors[1], &vh = factors[2];
  ColumnMatrix real_work(
      real, 1, k * (5 * int64_t{k} + 2 * int64_t{std::max(m, n)} + 7));
  std::vector<blasint> integers(8 * int64_t{k});
  const char* job = full ? "A" : "S";
  blasint info = -1;
  // With an infinity, the iteration may never end.
  if (a.IsFinite()) {
    WithWorkspace(a.dtype, [&](void* work, BlasIn size) {
      if (IsComplex(a.dtype)) {
        Routine<ComplexGesdd>(real, cgesdd_, zgesdd_)(
            job, &m, &n, a.data(), &m, s.data(), u.data(), &m, vh.data(),
            &vh.rows, work, size, real_work.data(), integers.data(), &info, 1);
      } else {
        Routine<RealGesdd>(real, sgesdd_, dgesdd_)(
            job, &m, &n, a.data(), &m, s.data(), u.data(), &m, vh.data(),
            &vh.rows, work, size, integers.data(), &info, 1);
      }
    });
  }
  if (info != 0) std::ranges::for_each(factors, &ColumnMatrix::FillWithNan);
  return factors;
}

Factors FactorOne(const Operation& operation, const ColumnMatrix& a) {
  using enum FactorizationOpcode;
  switch (static_cast<FactorizationOpcode>(operation.opcode)) {
    case kEigh:
      return Eigh(a);
    case kLu:
      return Lu(a);
    case kQr:
      return Qr(a, operation.get<FactorParams>().full_matrices);
    case kSvd:
      return Svd(a, operation.get<FactorParams>().full_matrices);
  }
  FailNoKernel(operation.opcode);
}

// An empty matrix can still have a square unitary factor, which is the
// identity.
Array Identities(const Type& type) {
  Rc<Buffer> buffer = MakeRc<Buffer>(type);
  for (int64_t i = 0; i < type.size(); ++i) {
    const int64_t n = type.shape().back();
    Scalar(i / n % n == i % n ? 1 : 0)
        .Store(type.dtype(), buffer->data() + i * SizeOf(type.dtype()));
  }
  return Array(std::move(buffer));
}

template <typename Factor>
Arrays OnEachMatrix(const Array& stack, Span<Type> results,
                    const Factor& factor) {
  KeepBlasOnOneThread();
  Arrays arrays;
  if (stack.size() == 0) {
    for (const Type& type : results) arrays.push_back(Identities(type));
    return arrays;
  }
  SmallVector<Rc<Buffer>, 3> buffers;
  for (const Type& type : results) {
    buffers.push_back(MakeRc<Buffer>(type));
    arrays.push_back(Array(buffers.back()));
  }
  ColumnMatrix a(stack.dtype(), stack.shape()[stack.ndim() - 2],
                 stack.shape().back());
  for (int64_t i = 0; i * a.rows * a.columns < stack.size(); ++i) {
    a.Read(*stack.buffer(), i);
    Factors factors = factor(a);
    for (size_t j = 0; j < factors.size(); ++j)
      factors[j].Write(*buffers[j], i);
  }
  return arrays;
}

}  // namespace

Array Cholesky(const Array& a, const Type& result) {
  return OnEachMatrix(a, {result}, [](ColumnMatrix matrix) {
    blasint info = 0;
    Routine<Potrf>(matrix.dtype, spotrf_, dpotrf_, cpotrf_, zpotrf_)(
        "L", &matrix.rows, matrix.data(), &matrix.rows, &info, 1);
    if (info != 0) matrix.FillWithNan();
    matrix.ForEach([&](int64_t row, int64_t column, int64_t) {
      if (row < column) matrix.Set(row, column, 0);
    });
    return Factors{std::move(matrix)};
  })[0];
}

Arrays Factorize(const Operation& operation, const Array& a,
                 Span<Type> results) {
  return OnEachMatrix(a, results, [&](const ColumnMatrix& matrix) {
    return FactorOne(operation, matrix);
  });
}

}  // namespace tracespec::cpu
