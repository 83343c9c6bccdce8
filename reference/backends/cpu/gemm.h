// Products of stacks of real matrices, shared out among the cores.

#ifndef REFERENCE_BACKENDS_CPU_GEMM_H_
#define REFERENCE_BACKENDS_CPU_GEMM_H_

#include <cstddef>

#include "reference/compiler/view.h"
#include "reference/dtypes/dtype.h"

namespace tracespec::cpu {

class Gemm {
 public:
  // The views are as in Product, and their offsets are left to the caller.
  Gemm(DType dtype, const View& left, const View& right);

  // The result is dense.
  void Run(const std::byte* left, const std::byte* right,
           std::byte* result) const;

 private:
  struct Factor {
    explicit Factor(const View& view);

    int64_t batch_stride;
    int64_t row_stride;
    int64_t column_stride;
    bool is_transposed;
    int64_t leading;  // The stride of the axis that is not dense.
  };

  template <typename T>
  void RunPart(int64_t part, const T* left, const T* right, T* result) const;
  template <typename T>
  void Multiply(int64_t rows, int64_t columns, const T* left, const T* right,
                T* result) const;

  DType dtype_;
  int64_t batch_, rows_, depth_, columns_;
  Factor left_, right_;
  int64_t num_parts_;
  bool is_thin_;
};

// Makes OpenBLAS leave threads to the team. Call it before any of its routines.
void KeepBlasOnOneThread();

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_GEMM_H_
