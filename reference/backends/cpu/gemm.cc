#include "reference/backends/cpu/gemm.h"

#include <cblas.h>

#include <algorithm>
#include <mutex>

#include "reference/backends/cpu/team.h"
#include "reference/backends/cpu/thin_gemm.h"

namespace tracespec::cpu {
namespace {

CBLAS_TRANSPOSE Order(bool is_transposed) {
  return is_transposed ? CblasTrans : CblasNoTrans;
}

template <typename T>
constexpr auto kGemm = cblas_sgemm;
template <>
constexpr auto kGemm<double> = cblas_dgemm;
template <typename T>
constexpr auto kGemv = cblas_sgemv;
template <>
constexpr auto kGemv<double> = cblas_dgemv;

// Where a part begins. Whole vectors suit the kernels, and keep the threads off
// each other's cache lines.
int64_t Boundary(int64_t size, int64_t part, int64_t num_parts) {
  return part == num_parts ? size : size * part / num_parts / 16 * 16;
}

}  // namespace

Gemm::Factor::Factor(const View& view)
    : batch_stride(view.strides[0]),
      row_stride(view.strides[1]),
      column_stride(view.strides[2]) {
  const int64_t rows = view.shape[1], columns = view.shape[2];
  is_transposed = columns > 1 && column_stride != 1;
  leading = is_transposed ? column_stride : rows > 1 ? row_stride : columns;
}

Gemm::Gemm(DType dtype, const View& left, const View& right)
    : dtype_(dtype),
      batch_(left.shape[0]),
      rows_(left.shape[1]),
      depth_(left.shape[2]),
      columns_(right.shape[2]),
      left_(left),
      right_(right) {
  // Multiplications that take some tens of microseconds.
  constexpr int64_t kWorkOfPart = 1 << 19;
  const int64_t work = batch_ * std::max<int64_t>(rows_, 8) *
                       std::max<int64_t>(columns_, 8) * depth_;
  num_parts_ = std::clamp<int64_t>(work / kWorkOfPart, 1, NumCores());
  constexpr int64_t kShort = 64;
  is_thin_ = rows_ > 1 && columns_ >= 8 && depth_ <= kMostThinDepth &&
             depth_ > 0 && std::min({rows_, depth_, columns_}) <= kShort;
  KeepBlasOnOneThread();
}

void Gemm::Run(const std::byte* left, const std::byte* right,
               std::byte* result) const {
  const auto run = [&]<typename T>(T) {
    ShareOut(num_parts_, [&](int64_t part) {
      RunPart(part, reinterpret_cast<const T*>(left),
              reinterpret_cast<const T*>(right), reinterpret_cast<T*>(result));
    });
  };
  dtype_ == DType::kFloat32 ? run(float{}) : run(double{});
}

// A part is some of the matrices, or else some rows or columns of each.
template <typename T>
void Gemm::RunPart(int64_t part, const T* left, const T* right,
                   T* result) const {
  int64_t first = 0, last = batch_, row = 0, rows = rows_, column = 0,
          columns = columns_;
  if (batch_ >= num_parts_) {
    first = batch_ * part / num_parts_;
    last = batch_ * (part + 1) / num_parts_;
  } else if (rows_ > columns_) {
    row = Boundary(rows_, part, num_parts_);
    rows = Boundary(rows_, part + 1, num_parts_) - row;
  } else {
    column = Boundary(columns_, part, num_parts_);
    columns = Boundary(columns_, part + 1, num_parts_) - column;
  }
  for (int64_t i = first; i < last && rows > 0 && columns > 0; ++i) {
    Multiply(rows, columns,
             left + i * left_.batch_stride + row * left_.row_stride,
             right + i * right_.batch_stride + column * right_.column_stride,
             result + (i * rows_ + row) * columns_ + column);
  }
}

template <typename T>
void Gemm::Multiply(int64_t rows, int64_t columns, const T* left,
                    const T* right, T* result) const {
  // Where one side is a vector, the other is a matrix of `count` by `depth_`.
  const auto by_vector = [&](const T* matrix, int64_t leading,
                             bool is_transposed, int64_t count, const T* vector,
                             int64_t stride) {
    kGemv<T>(CblasRowMajor, Order(is_transposed),
             is_transposed ? depth_ : count, is_transposed ? count : depth_, 1,
             matrix, leading, vector, stride, 0, result, 1);
  };
  if constexpr (std::is_same_v<T, float>) {
    if (is_thin_) {
      return ThinGemm(rows, depth_, columns,
                      {left, left_.row_stride, left_.column_stride},
                      {right, right_.row_stride, right_.column_stride},
                      {result, columns_, 1});
    }
  }
  if (columns_ == 1) {
    by_vector(left, left_.leading, left_.is_transposed, rows, right,
              right_.row_stride);
  } else if (rows_ == 1) {
    by_vector(right, right_.leading, !right_.is_transposed, columns, left,
              left_.column_stride);
  } else {
    kGemm<T>(CblasRowMajor, Order(left_.is_transposed),
             Order(right_.is_transposed), rows, columns, depth_, 1, left,
             left_.leading, right, right_.leading, 0, result, columns_);
  }
}

void KeepBlasOnOneThread() {
  static std::once_flag once;
  std::call_once(once, openblas_set_num_threads, 1);
}

}  // namespace tracespec::cpu
