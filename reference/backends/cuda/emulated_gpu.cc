#include <array>
#include <chrono>
#include <cstdlib>
#include <set>

#include "reference/backends/cuda/emulated_nccl.h"
#include "reference/backends/cuda/emulated_stream.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/guarded_memory.h"
#include "reference/backends/cuda/host_kernels.h"

namespace tracespec::cuda {
namespace {

// Fewer than the logical devices, so that both kinds of collective happen.
constexpr int kEmulatedGpus = 4;

class Emulator final : public Gpus {
 public:
  int count() const override { return kEmulatedGpus; }

 private:
  std::vector<Kernel> Compile(Span<KernelSource> sources) override {
    std::vector<Kernel> kernels = CompileForHost(sources);
    const char* word = std::getenv("TRACESPEC_EMULATED_FAULT");
    for (size_t i = 0; word && i < sources.size(); ++i) {
      if (sources[i].text.find(word) != std::string::npos)
        faults_.Plant(kernels[i]);
    }
    return kernels;
  }

  std::unique_ptr<Stream> NewStream(int gpu) override {
    return std::make_unique<LazyStream>(*this, gpu, memory_, faults_);
  }

  std::unique_ptr<Communicators> Connect(
      const std::vector<int>& gpus) override {
    Require(std::set(gpus.begin(), gpus.end()).size() == gpus.size(),
            "two NCCL ranks must not share a GPU");
    std::vector<Turns*> turns;
    turns.reserve(gpus.size());
    for (const int gpu : gpus) turns.push_back(&turns_[gpu]);
    return ConnectEmulated(memory_, turns);
  }

  std::function<double()> StartTimer() override {
    using Clock = std::chrono::steady_clock;
    return [this, start = Clock::now()] {
      MainStream().Wait();
      return std::chrono::duration<double>(Clock::now() - start).count();
    };
  }

  GuardedMemory memory_;
  Faults faults_;
  std::array<Turns, kEmulatedGpus> turns_;
};

}  // namespace

Gpus& EmulatedGpus() {
  static auto* const gpus = new Emulator;
  return *gpus;
}

}  // namespace tracespec::cuda
