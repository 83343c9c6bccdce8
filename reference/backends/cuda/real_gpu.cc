#include "reference/backends/cuda/backend.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/nccl.h"
#include "reference/backends/cuda/nvrtc.h"
#include "reference/backends/cuda/real_stream.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

int ArchitectureOf(int gpu) {
  int major = 0, minor = 0;
  Check(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, gpu),
        "cudaDeviceGetAttribute");
  Check(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, gpu),
        "cudaDeviceGetAttribute");
  return 10 * major + minor;
}

// The GPUs that the process can see, up to the first of another architecture.
class Nvidia final : public Gpus {
 public:
  Nvidia() {
    int visible = 0;
    if (const cudaError_t error = cudaGetDeviceCount(&visible);
        error != cudaSuccess || visible == 0)
      throw CudaUnavailable(Format("there is no GPU for the cuda backend: {}",
                                   cudaGetErrorString(error)));
    architecture_ = ArchitectureOf(0);
    while (count_ < visible && ArchitectureOf(count_) == architecture_)
      ++count_;
  }

  int count() const override { return count_; }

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

  std::unique_ptr<Stream> NewStream(int gpu) override {
    return std::make_unique<RealStream>(*this, gpu);
  }

  std::unique_ptr<Communicators> Connect(
      const std::vector<int>& gpus) override {
    return ConnectByNccl(gpus);
  }

  std::function<double()> StartTimer() override {
    return [this, start = MarkMainStream()] {
      const auto end = MarkMainStream();
      float milliseconds = 0;
      MainStream().Wait();
      Check(cudaEventElapsedTime(&milliseconds, start.get(), end.get()),
            "cudaEventElapsedTime");
      return milliseconds / 1e3;
    };
  }

  std::shared_ptr<CUevent_st> MarkMainStream() {
    cudaStream_t stream = static_cast<RealStream&>(MainStream()).Select();
    cudaEvent_t event = nullptr;
    Check(cudaEventCreate(&event), "cudaEventCreate");
    std::shared_ptr<CUevent_st> owner(event, [this](cudaEvent_t done) {
      const auto lock = Lock();
      Defer(cudaEventDestroy(done), "cudaEventDestroy");
    });
    Check(cudaEventRecord(event, stream), "cudaEventRecord");
    return owner;
  }

  int architecture_ = 0;
  int count_ = 1;
  // A library may be loaded lazily.
  std::vector<std::unique_ptr<std::string>> cubins_;
};

}  // namespace

Gpus& RealGpus() {
  static auto* const gpus = new Nvidia;
  return *gpus;
}

}  // namespace tracespec::cuda
