#include "reference/backends/cuda/real_stream.h"

#include <array>
#include <exception>
#include <memory>
#include <utility>

namespace tracespec::cuda {
namespace {

class RealGraph final : public Graph {
 public:
  explicit RealGraph(RealStream& stream) : stream_(stream) {}
  ~RealGraph() override {
    const auto lock = stream_.gpus().Lock();
    Drop();
  }

  // Updating a graph's addresses costs much less than instantiating another.
  void Record(const std::function<void()>& record) override {
    const Captured graph = Capture(record);
    cudaGraphExecUpdateResultInfo why = {};
    if (runnable_ &&
        cudaGraphExecUpdate(runnable_, graph.get(), &why) == cudaSuccess)
      return;
    cudaGetLastError();
    Drop();
    Check(cudaGraphInstantiate(&runnable_, graph.get(), 0),
          "cudaGraphInstantiate");
  }

  void Launch() override {
    Check(cudaGraphLaunch(runnable_, stream_.Select()), "cudaGraphLaunch");
  }

 private:
  using Captured = std::unique_ptr<CUgraph_st, decltype(&cudaGraphDestroy)>;

  Captured Capture(const std::function<void()>& record) {
    cudaStream_t stream = stream_.Select();
    Check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal),
          "cudaStreamBeginCapture");
    std::exception_ptr failure;
    try {
      record();
    } catch (...) {
      failure = std::current_exception();
    }
    cudaGraph_t graph = nullptr;
    const cudaError_t error = cudaStreamEndCapture(stream, &graph);
    Captured owner(graph, cudaGraphDestroy);
    if (failure) {
      cudaGetLastError();
      std::rethrow_exception(failure);
    }
    Check(error, "capturing a graph");
    return owner;
  }

  void Drop() {
    if (runnable_)
      Defer(cudaGraphExecDestroy(std::exchange(runnable_, nullptr)),
            "cudaGraphExecDestroy");
  }

  RealStream& stream_;
  cudaGraphExec_t runnable_ = nullptr;
};

}  // namespace

cudaDataType DataTypeOf(DType dtype) {
  if (IsComplex(dtype))
    return dtype == DType::kComplex64 ? CUDA_C_32F : CUDA_C_64F;
  if (SizeOf(dtype) == 2)
    return dtype == DType::kFloat16 ? CUDA_R_16F : CUDA_R_16BF;
  return dtype == DType::kFloat32 ? CUDA_R_32F : CUDA_R_64F;
}

// As complex numbers too.
const void* OneOnHost(DType dtype) {
  alignas(16) static constexpr std::array<float, 2> kNarrow = {1, 0};
  alignas(16) static constexpr std::array<double, 2> kWide = {1, 0};
  if (RealPartOf(dtype) == DType::kFloat64) return &kWide;
  return &kNarrow;
}

RealStream::RealStream(Gpus& gpus, int gpu) : Stream(gpus, gpu) {
  Check(cudaSetDevice(gpu), "cudaSetDevice");
  Check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking),
        "cudaStreamCreateWithFlags");
  Check(cudaEventCreateWithFlags(&mark_, cudaEventDisableTiming),
        "cudaEventCreateWithFlags");

  // By default the pool gives its memory back at every wait.
  cudaMemPool_t pool = nullptr;
  uint64_t kept_bytes = UINT64_MAX;
  Check(cudaDeviceGetDefaultMemPool(&pool, gpu), "cudaDeviceGetDefaultMemPool");
  Check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold,
                                &kept_bytes),
        "cudaMemPoolSetAttribute");
}

cudaStream_t RealStream::Select() {
  Check(cudaSetDevice(gpu()), "cudaSetDevice");
  return stream_;
}

cublasHandle_t RealStream::Blas() {
  Select();
  if (blas_) return blas_;
  // With a workspace of ours, cuBLAS allocates none inside a graph. Setting the
  // stream would reset it.
  constexpr size_t kWorkspaceBytes = size_t{32} << 20;
  void* workspace = Pointer(Allocate(kWorkspaceBytes));
  cublasHandle_t handle = nullptr;
  Check(cublasCreate(&handle), "cublasCreate");
  Check(cublasSetStream(handle, stream_), "cublasSetStream");
  Check(cublasSetWorkspace(handle, workspace, kWorkspaceBytes),
        "cublasSetWorkspace");
  // Or it may round the partial sums of a product of halves.
  Check(cublasSetMathMode(handle,
                          CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "cublasSetMathMode");
  return blas_ = handle;
}

cusolverDnHandle_t RealStream::Solver() {
  Select();
  if (solver_) return solver_;
  Check(cusolverDnCreateParams(&defaults_), "cusolverDnCreateParams");
  Check(cusolverDnCreateGesvdjInfo(&jacobi_), "cusolverDnCreateGesvdjInfo");
  cusolverDnHandle_t handle = nullptr;
  Check(cusolverDnCreate(&handle), "cusolverDnCreate");
  Check(cusolverDnSetStream(handle, stream_), "cusolverDnSetStream");
  return solver_ = handle;
}

Address RealStream::Allocate(size_t bytes) {
  void* memory = nullptr;
  Check(cudaMallocAsync(&memory, bytes, Select()), "cudaMallocAsync");
  return reinterpret_cast<Address>(memory);
}

void RealStream::Free(Address address) noexcept {
  Defer(cudaSetDevice(gpu()), "cudaSetDevice");
  Defer(cudaFreeAsync(Pointer(address), stream_), "cudaFreeAsync");
}

// It relies on the runtime staging pageable memory before it returns.
void RealStream::Upload(Address to, const void* from, size_t bytes) {
  Check(cudaMemcpyAsync(Pointer(to), from, bytes, cudaMemcpyHostToDevice,
                        Select()),
        "cudaMemcpyAsync");
}

void RealStream::Download(void* to, Address from, size_t bytes) {
  Check(cudaMemcpyAsync(to, Pointer(from), bytes, cudaMemcpyDeviceToHost,
                        Select()),
        "cudaMemcpyAsync");
  Wait();
}

void RealStream::Copy(Address to, Address from, size_t bytes) {
  Check(cudaMemcpyAsync(Pointer(to), Pointer(from), bytes,
                        cudaMemcpyDeviceToDevice, Select()),
        "cudaMemcpyAsync");
}

// Unlike cudaMemcpyAsync, it needs no access to the other GPU's pool.
void RealStream::CopyFromGpu(Address to, int other, Address from,
                             size_t bytes) {
  Check(cudaMemcpyPeerAsync(Pointer(to), gpu(), Pointer(from), other, bytes,
                            Select()),
        "cudaMemcpyPeerAsync");
}

void RealStream::Launch(Kernel kernel, Grid grid, Span<int64_t> words) {
  void* argument = const_cast<int64_t*>(words.data());
  Check(cudaLaunchKernel(kernel, grid.blocks, grid.threads, &argument, 0,
                         Select()),
        "cudaLaunchKernel");
}

// CUBLAS_COMPUTE_32F never rounds to TF32. With halves it uses tensor cores.
void RealStream::Gemm(const GemmCall& call) {
  const auto& [dtype, m, n, k, count, a, b, c, allows_tf32] = call;
  // Its bits are a zero in any dtype.
  alignas(16) static constexpr std::array<double, 2> kZero = {0, 0};
  const bool is_wide = RealPartOf(dtype) == DType::kFloat64;
  const cudaDataType type = DataTypeOf(dtype);
  Check(cublasGemmStridedBatchedEx(
            Blas(), a.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
            b.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N, m, n, k,
            OneOnHost(dtype), Pointer(a.address), type, a.leading, a.stride,
            Pointer(b.address), type, b.leading, b.stride, &kZero,
            Pointer(c.address), type, c.leading, c.stride, count,
            is_wide                            ? CUBLAS_COMPUTE_64F
            : allows_tf32 && SizeOf(dtype) > 2 ? CUBLAS_COMPUTE_32F_FAST_TF32
                                               : CUBLAS_COMPUTE_32F,
            CUBLAS_GEMM_DEFAULT),
        "cublasGemmStridedBatchedEx");
}

std::unique_ptr<Graph> RealStream::NewGraph() {
  return std::make_unique<RealGraph>(*this);
}

// A wait is for the event as it was last recorded, so one event serves for all.
void RealStream::Follow(Stream& other) noexcept {
  const auto& leader = static_cast<RealStream&>(other);
  Defer(cudaSetDevice(leader.gpu()), "cudaSetDevice");
  Defer(cudaEventRecord(leader.mark_, leader.stream_), "cudaEventRecord");
  Defer(cudaSetDevice(gpu()), "cudaSetDevice");
  Defer(cudaStreamWaitEvent(stream_, leader.mark_, cudaEventWaitDefault),
        "cudaStreamWaitEvent");
}

void RealStream::Wait() {
  Check(cudaStreamSynchronize(Select()), "cudaStreamSynchronize");
  CheckDeferred();
}

}  // namespace tracespec::cuda
