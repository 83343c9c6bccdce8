#include "reference/backends/cuda/backend.h"

#include "reference/backends/cpu/devices.h"
#include "reference/backends/cuda/eager.h"
#include "reference/backends/cuda/plan.h"
#include "reference/backends/cuda/streams.h"
#include "reference/compiler/optimize.h"

namespace tracespec {
namespace {

class Cuda final : public Backend {
 public:
  Cuda(cuda::Gpus& gpus, bool allows_tf32)
      : target_{gpus, *this, allows_tf32}, driver_(gpus), eager_(target_) {}

  Arrays Run(const Operation& operation, ArraySpan operands,
             Span<Type> results) const override {
    return eager_.Run(operation, operands, results);
  }

  bool TryScatterInPlace(Array& target, const Axes& order,
                         const Operation& scatter, const Array& indices,
                         const Array& updates) const override {
    return eager_.TryScatterInPlace(target, order, scatter, indices, updates);
  }

  Rc<const Executable> Compile(Rc<const Program> lowered) const override {
    return MakeRc<cuda::GpuPlan>(Optimize(*lowered, *this), target_);
  }

  Rc<const MeshExecutable> Compile(Rc<const Program> lowered,
                                   Mesh mesh) const override {
    return cpu::MakeMeshPlan(*lowered, mesh, *this, driver_);
  }

  void Wait() const override { target_.gpus.WaitForAll(); }

  std::optional<double> TimeOnDevice(
      const std::function<void()>& work) const override {
    return target_.gpus.Time(work);
  }

 private:
  cuda::Target target_;
  cuda::StreamDriver driver_;
  mutable cuda::EagerOperations eager_;
};

template <cuda::Gpus& (*kGpus)(), bool kAllowsTf32>
const Backend& TheBackend() {
  static const auto* const backend = new Cuda(kGpus(), kAllowsTf32);
  return *backend;
}

}  // namespace

const Backend& CudaBackend() { return TheBackend<cuda::RealGpus, false>(); }
const Backend& CudaTf32Backend() { return TheBackend<cuda::RealGpus, true>(); }
const Backend& EmulatedCudaBackend() {
  return TheBackend<cuda::EmulatedGpus, false>();
}
const Backend& EmulatedCudaTf32Backend() {
  return TheBackend<cuda::EmulatedGpus, true>();
}

}  // namespace tracespec
