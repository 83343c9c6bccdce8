#include "reference/backends/cuda/emulated_blas.h"

#include <cblas.h>

#include <array>
#include <cstring>
#include <vector>

namespace tracespec::cuda {
namespace {

// As a tensor core reads it: each float keeps 10 bits of its fraction.
std::vector<uint32_t> AsTf32(const std::byte* floats, size_t bytes) {
  constexpr uint32_t kDroppedBits = (1U << 13) - 1;
  std::vector<uint32_t> words(bytes / sizeof(float));
  std::memcpy(words.data(), floats, bytes);
  for (uint32_t& word : words) word &= ~kDroppedBits;
  return words;
}

void MultiplyOne(const GemmCall& call, int index, const GuardedMemory& memory,
                 int gpu) {
  const size_t width = SizeOf(call.dtype);
  std::vector<std::vector<uint32_t>> rounded;
  // Halves are multiplied and summed as floats.
  std::vector<std::vector<float>> widened;
  std::byte* halves_of_c = nullptr;
  float* floats_of_c = nullptr;
  const auto place = [&](const GemmCall::Matrix& matrix, int64_t rows,
                         int64_t columns) -> void* {
    if (matrix.is_transposed) std::swap(rows, columns);
    Require(matrix.leading >= rows && rows > 0 &&
                matrix.stride >= (&matrix == &call.c ? rows * columns : 0),
            "a matrix's columns must not overlap");
    const size_t bytes = ((columns - 1) * matrix.leading + rows) * width;
    std::byte* first =
        memory.At(gpu, matrix.address + index * matrix.stride * width, bytes);
    if (width == 2) {
      if (&matrix == &call.c) halves_of_c = first;
      auto& floats = widened.emplace_back(bytes / width);
      for (size_t i = 0; i < floats.size(); ++i)
        floats[i] = Scalar::Load(call.dtype, first + i * width).real();
      return (&matrix == &call.c ? floats_of_c = floats.data() : floats.data());
    }
    if (!call.allows_tf32 || &matrix == &call.c ||
        RealPartOf(call.dtype) != DType::kFloat32)
      return first;
    return rounded.emplace_back(AsTf32(first, bytes)).data();
  };
  const auto gemm = [&]<typename T>(T*, auto routine, auto one, auto zero) {
    routine(CblasColMajor, call.a.is_transposed ? CblasTrans : CblasNoTrans,
            call.b.is_transposed ? CblasTrans : CblasNoTrans, call.m, call.n,
            call.k, one, static_cast<T*>(place(call.a, call.m, call.k)),
            call.a.leading, static_cast<T*>(place(call.b, call.k, call.n)),
            call.b.leading, zero,
            static_cast<T*>(place(call.c, call.m, call.n)), call.c.leading);
  };
  std::array<float, 2> narrow_one = {1, 0};
  std::array<double, 2> wide_one = {1, 0}, zero = {0, 0};
  switch (call.dtype) {
    case DType::kFloat16:
    case DType::kBfloat16:
      gemm(narrow_one.data(), cblas_sgemm, 1.0F, 0.0F);
      for (int64_t i = 0; i < int64_t{call.m} * call.n; ++i)
        Scalar(floats_of_c[i]).Store(call.dtype, halves_of_c + i * width);
      return;
    case DType::kFloat32:
      return gemm(narrow_one.data(), cblas_sgemm, 1.0F, 0.0F);
    case DType::kFloat64:
      return gemm(wide_one.data(), cblas_dgemm, 1.0, 0.0);
    case DType::kComplex64:
      return gemm(narrow_one.data(), cblas_cgemm, &narrow_one, &zero);
    default:
      return gemm(wide_one.data(), cblas_zgemm, &wide_one, &zero);
  }
}

}  // namespace

void EmulateGemm(const GemmCall& call, const GuardedMemory& memory, int gpu) {
  Require(call.count <= GemmCall::kLargestCount,
          "a stack of products must fit an axis of a grid");
  for (int i = 0; i < call.count; ++i) MultiplyOne(call, i, memory, gpu);
}

}  // namespace tracespec::cuda
