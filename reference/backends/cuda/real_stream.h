// A stream of the CUDA runtime, with its cuBLAS and cuSOLVER handles.

#ifndef REFERENCE_BACKENDS_CUDA_REAL_STREAM_H_
#define REFERENCE_BACKENDS_CUDA_REAL_STREAM_H_

#include "reference/backends/cuda/checks.h"
#include "reference/backends/cuda/gpu.h"

namespace tracespec::cuda {

// It lasts as long as the process, and so does what it creates.
class RealStream final : public Stream {
 public:
  RealStream(Gpus& gpus, int gpu);

  // Also makes its GPU this thread's current one, as calls that take it
  // require.
  cudaStream_t Select();

  Address Allocate(size_t bytes) override;
  void Free(Address address) noexcept override;
  void Upload(Address to, const void* from, size_t bytes) override;
  void Download(void* to, Address from, size_t bytes) override;
  void Copy(Address to, Address from, size_t bytes) override;
  void CopyFromGpu(Address to, int other, Address from, size_t bytes) override;
  void Launch(Kernel kernel, Grid grid, Span<int64_t> words) override;
  void Gemm(const GemmCall& call) override;
  void Solve(const SolverCall& call) override;
  std::unique_ptr<Graph> NewGraph() override;
  void Follow(Stream& other) noexcept override;
  void Wait() override;

  // Each selects the GPU, and is created on first use.
  cublasHandle_t Blas();
  cusolverDnHandle_t Solver();
  // They exist once the solver does.
  cusolverDnParams_t solver_defaults() const { return defaults_; }
  gesvdjInfo_t jacobi_defaults() const { return jacobi_; }

 private:
  cudaStream_t stream_ = nullptr;
  cudaEvent_t mark_ = nullptr;
  cublasHandle_t blas_ = nullptr;
  cusolverDnHandle_t solver_ = nullptr;
  cusolverDnParams_t defaults_ = nullptr;
  gesvdjInfo_t jacobi_ = nullptr;
};

cudaDataType DataTypeOf(DType dtype);
// The number 1, in the precision in which cuBLAS computes that dtype.
const void* OneOnHost(DType dtype);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_REAL_STREAM_H_
