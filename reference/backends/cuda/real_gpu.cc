#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <cusolverDn.h>

#include <array>
#include <utility>

#include "reference/backends/cuda/backend.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/nvrtc.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::cuda {
namespace {

[[noreturn]] void Fail(const char* call, bool is_out_of_memory,
                       std::string_view why) {
  if (is_out_of_memory)
    throw MemoryError(Format("the GPU is out of memory in {}", call));
  throw RuntimeError(Format("{} failed: {}", call, why));
}

void Check(cudaError_t error, const char* call) {
  if (error == cudaSuccess) return;
  cudaGetLastError();  // Or cuBLAS would take it for a failure of its own next
                       // call.
  Fail(call, error == cudaErrorMemoryAllocation, cudaGetErrorString(error));
}

void Check(cublasStatus_t status, const char* call) {
  if (status != CUBLAS_STATUS_SUCCESS)
    Fail(call, status == CUBLAS_STATUS_ALLOC_FAILED,
         cublasGetStatusString(status));
}

void Check(cusolverStatus_t status, const char* call) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    Fail(call, status == CUSOLVER_STATUS_ALLOC_FAILED,
         Format("status {}", static_cast<int>(status)));
}

template <typename T = void>
T* Pointer(Address address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<T*>(address);
}

cudaDataType DataTypeOf(DType dtype) {
  if (IsComplex(dtype))
    return dtype == DType::kComplex64 ? CUDA_C_32F : CUDA_C_64F;
  return dtype == DType::kFloat32 ? CUDA_R_32F : CUDA_R_64F;
}

// The first GPU that the process can see.
class Nvidia final : public Gpu {
 public:
  Nvidia() {
    int count = 0;
    if (const cudaError_t error = cudaGetDeviceCount(&count);
        error != cudaSuccess || count == 0)
      throw CudaUnavailable(Format("there is no GPU for the cuda backend: {}",
                                   cudaGetErrorString(error)));
    int major = 0, minor = 0;
    Check(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0),
          "cudaDeviceGetAttribute");
    Check(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0),
          "cudaDeviceGetAttribute");
    architecture_ = 10 * major + minor;
    Check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking),
          "cudaStreamCreateWithFlags");

    // By default the pool gives its memory back at every wait.
    cudaMemPool_t pool = nullptr;
    uint64_t kept_bytes = UINT64_MAX;
    Check(cudaDeviceGetDefaultMemPool(&pool, 0), "cudaDeviceGetDefaultMemPool");
    Check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold,
                                  &kept_bytes),
          "cudaMemPoolSetAttribute");

    // With a workspace of ours, cuBLAS allocates none inside a graph. Setting
    // the stream would reset it.
    constexpr size_t kWorkspaceBytes = size_t{32} << 20;
    Check(cublasCreate(&blas_), "cublasCreate");
    Check(cublasSetStream(blas_, stream_), "cublasSetStream");
    Check(cublasSetWorkspace(blas_, Pointer(Allocate(kWorkspaceBytes)),
                             kWorkspaceBytes),
          "cublasSetWorkspace");
  }

  Address Allocate(size_t bytes) override {
    void* memory = nullptr;
    Check(cudaMallocAsync(&memory, bytes, stream_), "cudaMallocAsync");
    return reinterpret_cast<Address>(memory);
  }

  void Free(Address address) noexcept override {
    Defer(cudaFreeAsync(Pointer(address), stream_));
  }

  // The runtime has copied pageable memory away by the time that it returns.
  void Upload(Address to, const void* from, size_t bytes) override {
    Check(cudaMemcpyAsync(Pointer(to), from, bytes, cudaMemcpyHostToDevice,
                          stream_),
          "cudaMemcpyAsync");
  }

  void Download(void* to, Address from, size_t bytes) override {
    Check(cudaMemcpyAsync(to, Pointer(from), bytes, cudaMemcpyDeviceToHost,
                          stream_),
          "cudaMemcpyAsync");
    Wait();
  }

  void Copy(Address to, Address from, size_t bytes) override {
    Check(cudaMemcpyAsync(Pointer(to), Pointer(from), bytes,
                          cudaMemcpyDeviceToDevice, stream_),
          "cudaMemcpyAsync");
  }

  void Launch(Kernel kernel, Grid grid, Span<int64_t> words) override {
    void* argument = const_cast<int64_t*>(words.data());
    Check(cudaLaunchKernel(kernel, grid.blocks, grid.threads, &argument, 0,
                           stream_),
          "cudaLaunchKernel");
  }

  // CUBLAS_COMPUTE_32F never rounds to TF32.
  void Gemm(const GemmCall& call) override {
    const auto& [dtype, m, n, k, count, a, b, c] = call;
    // As complex numbers too. Their zeros serve any dtype.
    alignas(16) static constexpr std::array<float, 2> kNarrowOne = {1, 0};
    alignas(16) static constexpr std::array<double, 2> kWideOne = {1, 0},
                                                       kZero = {0, 0};
    const bool is_wide = RealPartOf(dtype) == DType::kFloat64;
    const cudaDataType type = DataTypeOf(dtype);
    Check(cublasGemmStridedBatchedEx(
              blas_, a.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
              b.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N, m, n, k,
              is_wide ? static_cast<const void*>(&kWideOne) : &kNarrowOne,
              Pointer(a.address), type, a.leading, a.stride, Pointer(b.address),
              type, b.leading, b.stride, &kZero, Pointer(c.address), type,
              c.leading, c.stride, count,
              is_wide ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F,
              CUBLAS_GEMM_DEFAULT),
          "cublasGemmStridedBatchedEx");
  }

  // A singular matrix gives infinities and NaNs, so nothing reads `info`.
  void Solve(const SolveCall& call) override {
    if (!solver_) {
      Check(cusolverDnCreate(&solver_), "cusolverDnCreate");
      Check(cusolverDnSetStream(solver_, stream_), "cusolverDnSetStream");
    }
    const auto& [dtype, n, columns, a, b] = call;
    const cudaDataType type = DataTypeOf(dtype);
    size_t device_bytes = 0, host_bytes = 0;
    Check(cusolverDnXgetrf_bufferSize(solver_, nullptr, n, n, type, Pointer(a),
                                      n, type, &device_bytes, &host_bytes),
          "cusolverDnXgetrf_bufferSize");
    const auto scratch = [&](size_t bytes) {
      return std::shared_ptr<void>(Pointer(Allocate(bytes)), [&](void* memory) {
        Free(reinterpret_cast<Address>(memory));
      });
    };
    const auto on_device = scratch(device_bytes + 1),
               pivots = scratch(n * sizeof(int64_t)),
               info = scratch(sizeof(int));
    std::vector<std::byte> on_host(host_bytes);
    Check(cusolverDnXgetrf(solver_, nullptr, n, n, type, Pointer(a), n,
                           static_cast<int64_t*>(pivots.get()), type,
                           on_device.get(), device_bytes, on_host.data(),
                           host_bytes, static_cast<int*>(info.get())),
          "cusolverDnXgetrf");
    if (host_bytes > 0) Wait();
    Check(cusolverDnXgetrs(solver_, nullptr, CUBLAS_OP_N, n, columns, type,
                           Pointer(a), n, static_cast<int64_t*>(pivots.get()),
                           type, Pointer(b), n, static_cast<int*>(info.get())),
          "cusolverDnXgetrs");
  }

  Graph Capture(const std::function<void()>& record) override {
    Check(cudaStreamBeginCapture(stream_, cudaStreamCaptureModeThreadLocal),
          "cudaStreamBeginCapture");
    std::exception_ptr failure;
    try {
      record();
    } catch (...) {
      failure = std::current_exception();
    }
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t runnable = nullptr;
    cudaError_t error = cudaStreamEndCapture(stream_, &graph);
    if (error == cudaSuccess && !failure)
      error = cudaGraphInstantiate(&runnable, graph, 0);
    if (graph) Defer(cudaGraphDestroy(graph));
    if (failure) std::rethrow_exception(failure);
    Check(error, "capturing a graph");
    const std::shared_ptr<CUgraphExec_st> owner(
        runnable, [this](cudaGraphExec_t done) {
          const auto lock = Lock();
          Defer(cudaGraphExecDestroy(done));
        });
    return [this, owner] {
      Check(cudaGraphLaunch(owner.get(), stream_), "cudaGraphLaunch");
    };
  }

  void Wait() override {
    Check(cudaStreamSynchronize(stream_), "cudaStreamSynchronize");
    Check(std::exchange(deferred_, cudaSuccess), "releasing something");
  }

 private:
  std::vector<Kernel> Compile(Span<KernelSource> sources) override {
    const std::string& cubin = *cubins_.emplace_back(
        std::make_unique<std::string>(CompileToCubin(sources, architecture_)));
    cudaLibrary_t library = nullptr;
    Check(cudaLibraryLoadData(&library, cubin.data(), nullptr, nullptr, 0,
                              nullptr, nullptr, 0),
          "cudaLibraryLoadData");
    std::vector<Kernel> kernels;
    for (const KernelSource& source : sources) {
      cudaKernel_t kernel = nullptr;
      Check(cudaLibraryGetKernel(&kernel, library, source.name.c_str()),
            "cudaLibraryGetKernel");
      kernels.push_back(kernel);
    }
    return kernels;
  }

  // A destructor can't throw, so the next wait does.
  void Defer(cudaError_t error) {
    if (deferred_ == cudaSuccess) deferred_ = error;
  }

  int architecture_ = 0;
  cudaStream_t stream_ = nullptr;
  cublasHandle_t blas_ = nullptr;
  cusolverDnHandle_t solver_ = nullptr;
  cudaError_t deferred_ = cudaSuccess;
  std::vector<std::unique_ptr<std::string>>
      cubins_;  // A library may be loaded lazily.
};

}  // namespace

Gpu& RealGpu() {
  static auto* const gpu = new Nvidia;
  return *gpu;
}

}  // namespace tracespec::cuda
