// Products on BLAS and solves on LAPACK, both from OpenBLAS.

#include <cblas.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "reference/backends/cpu/gemm.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/lapack_routines.h"
#include "reference/base/error.h"

namespace tracespec::cpu {
namespace {

blasint BlasSize(int64_t size) {
  if (size > std::numeric_limits<blasint>::max())
    throw Unsupported("a matrix with 2^31 or more rows or columns");
  return size;
}

// An operand as a stack of row-major matrices, each perhaps stored transposed.
struct Matrices {
  Matrices(const Array& x, const Axes& batch, const Axes& row_axes,
           const Axes& column_axes)
      : rows(BlasSize(NumElements(Pick(x.shape(), row_axes)))),
        columns(BlasSize(NumElements(Pick(x.shape(), column_axes)))),
        transposed(std::ranges::is_sorted(
            Concat(batch, Concat(column_axes, row_axes)))),
        array(transposed ? x
                         : Transpose(x, Concat(batch, Concat(row_axes,
                                                             column_axes)))) {}

  CBLAS_TRANSPOSE order() const {
    return transposed ? CblasTrans : CblasNoTrans;
  }
  blasint stride() const { return transposed ? rows : columns; }
  int64_t At(int64_t row, int64_t column) const {
    return transposed ? column * rows + row : row * columns + column;
  }
  template <typename T>
  const T* Matrix(int64_t index) const {
    return array.buffer()->data<T>() + index * rows * columns;
  }

  blasint rows;
  blasint columns;
  bool transposed;
  Array array;
};

template <typename T>
void MultiplyMatrices(const Matrices& a, const Matrices& b, int64_t index,
                      T* out) {
  const T *x = a.Matrix<T>(index), *y = b.Matrix<T>(index);
  const auto gemm = [&](auto routine, auto one, auto zero) {
    routine(CblasRowMajor, a.order(), b.order(), a.rows, b.columns, a.columns,
            one, x, a.stride(), y, b.stride(), zero, out, b.columns);
  };
  const T one = 1, zero = 0;
  if constexpr (std::is_same_v<T, float>) {
    gemm(cblas_sgemm, one, zero);
  } else if constexpr (std::is_same_v<T, double>) {
    gemm(cblas_dgemm, one, zero);
  } else if constexpr (ComplexElement<T>) {
    gemm(sizeof(T) == sizeof(std::complex<float>) ? cblas_cgemm : cblas_zgemm,
         &one, &zero);
  } else {
    for (int64_t row = 0; row < a.rows; ++row) {
      for (int64_t column = 0; column < b.columns; ++column) {
        T total = 0;
        for (int64_t k = 0; k < a.columns; ++k)
          total = Add(total, Multiply(x[a.At(row, k)], y[b.At(k, column)]));
        *out++ = total;
      }
    }
  }
}

Array SwapLastAxes(const Array& x) {
  Axes permutation = AxisRange(0, x.ndim());
  std::swap(permutation[x.ndim() - 1], permutation[x.ndim() - 2]);
  return Transpose(x, permutation);
}

// A copy that LAPACK may overwrite.
Rc<Buffer> ColumnMajor(const Array& x) {
  const Array swapped = SwapLastAxes(x);
  Rc<Buffer> copy = MakeRc<Buffer>(swapped.type());
  std::copy_n(swapped.buffer()->data(), copy->num_bytes(), copy->data());
  return copy;
}

}  // namespace

Array Dot(const Array& x, const Array& y, const DotDimensions& dimensions,
          const Type& result) {
  if (x.size() == 0) return Array::Filled(result, 0);
  KeepBlasOnOneThread();
  const auto& [x_contracting, y_contracting, x_batch, y_batch] = dimensions;
  const Matrices a(x, x_batch,
                   OtherAxes(x.ndim(), Concat(x_batch, x_contracting)),
                   x_contracting);
  const Matrices b(y, y_batch, y_contracting,
                   OtherAxes(y.ndim(), Concat(y_batch, y_contracting)));
  return WithArithmeticType(result.dtype(), [&]<typename T>() {
    Rc<Buffer> buffer = MakeRc<Buffer>(result);
    const int64_t each = int64_t{a.rows} * b.columns;
    for (int64_t i = 0; i * each < result.size(); ++i)
      MultiplyMatrices(a, b, i, buffer->data<T>() + i * each);
    return Array(std::move(buffer));
  });
}

Array TriangularSolve(const Array& a, const Array& b, TriangleParams triangle,
                      const Type& result) {
  KeepBlasOnOneThread();
  const blasint n = BlasSize(a.shape().back()),
                columns = BlasSize(b.shape().back());
  return WithArithmeticType(result.dtype(), [&]<typename T>() {
    Rc<Buffer> x = MakeRc<Buffer>(result);
    std::copy_n(b.buffer()->data<T>(), b.size(), x->data<T>());
    for (int64_t i = 0; i * n * n < a.size(); ++i) {
      const auto trsm = [&](auto routine, auto one) {
        routine(CblasRowMajor, CblasLeft,
                triangle.lower ? CblasLower : CblasUpper, CblasNoTrans,
                triangle.unit_diagonal ? CblasUnit : CblasNonUnit, n, columns,
                one, a.buffer()->data<T>() + i * n * n, n,
                x->data<T>() + i * n * columns, columns);
      };
      const T one = 1;
      if constexpr (std::is_same_v<T, float>) {
        trsm(cblas_strsm, one);
      } else if constexpr (std::is_same_v<T, double>) {
        trsm(cblas_dtrsm, one);
      } else if constexpr (ComplexElement<T>) {
        trsm(sizeof(T) == sizeof(std::complex<float>) ? cblas_ctrsm
                                                      : cblas_ztrsm,
             &one);
      } else {
        FailNoKernel(Opcode::kTriangularSolve);
      }
    }
    return Array(std::move(x));
  });
}

// A singular matrix gives infinities and NaNs, not an error.
Array Solve(const Array& a, const Array& b, const Type& result) {
  KeepBlasOnOneThread();
  const blasint n = BlasSize(a.shape().back()),
                columns = BlasSize(b.shape().back());
  const int64_t column_bytes = n * SizeOf(a.dtype());
  const Rc<Buffer> matrices = ColumnMajor(a), solutions = ColumnMajor(b);
  std::vector<blasint> pivots(n);
  blasint info = 0;
  for (int64_t i = 0; i * n * n < a.size(); ++i) {
    std::byte* factors = matrices->data() + i * n * column_bytes;
    Routine<Getrf>(a.dtype(), sgetrf_, dgetrf_, cgetrf_, zgetrf_)(
        &n, &n, factors, &n, pivots.data(), &info);
    Routine<Getrs>(a.dtype(), sgetrs_, dgetrs_, cgetrs_, zgetrs_)(
        "N", &n, &columns, factors, &n, pivots.data(),
        solutions->data() + i * columns * column_bytes, &n, &info, 1);
  }
  return Retyped(SwapLastAxes(Array(solutions)), result);
}

}  // namespace tracespec::cpu
