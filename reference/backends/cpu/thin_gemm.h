// Products of float32 matrices that are short along some axis. BLAS would spend
// a third of its time on clearing the result and on copying both factors.

#ifndef REFERENCE_BACKENDS_CPU_THIN_GEMM_H_
#define REFERENCE_BACKENDS_CPU_THIN_GEMM_H_

#include <cstdint>

namespace tracespec::cpu {

inline constexpr int64_t kMostThinDepth = 1024, kFewRows = 32;

template <typename T>
struct StridedMatrix {
  StridedMatrix From(int64_t row, int64_t column) const {
    return {data + row * row_stride + column * column_stride, row_stride,
            column_stride};
  }
  StridedMatrix Transposed() const { return {data, column_stride, row_stride}; }

  T* data;
  int64_t row_stride;
  int64_t column_stride;
};

// The depth is from 1 to kMostThinDepth.
void ThinGemm(int64_t rows, int64_t depth, int64_t columns,
              StridedMatrix<const float> left, StridedMatrix<const float> right,
              StridedMatrix<float> result);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_THIN_GEMM_H_
