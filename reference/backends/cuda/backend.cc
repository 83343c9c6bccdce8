#include "reference/backends/cuda/backend.h"

#include "reference/backends/cpu/devices.h"
#include "reference/backends/cuda/operations.h"
#include "reference/backends/cuda/plan.h"
#include "reference/compiler/optimize.h"

namespace tracespec {
namespace {

class Cuda final : public Backend {
 public:
  explicit Cuda(cuda::Gpu& gpu) : gpu_(gpu) {}

  Array Run(const Operation& operation, ArraySpan operands,
            const Type& result) const override {
    return cuda::RunOperation(operation, operands, result, gpu_, *this);
  }

  Rc<const Executable> Compile(Rc<const Program> lowered) const override {
    return cuda::MakeGpuPlan(Optimize(*lowered, *this), gpu_, *this);
  }

  // The host plays the devices as it does for the CPU, and all their work goes
  // to the one GPU.
  Rc<const MeshExecutable> Compile(Rc<const Program> lowered,
                                   Mesh mesh) const override {
    return cpu::MakeMeshPlan(*lowered, mesh, *this);
  }

  void Wait() const override {
    const auto lock = gpu_.Lock();
    gpu_.Wait();
  }

 private:
  cuda::Gpu& gpu_;
};

}  // namespace

const Backend& CudaBackend() {
  static const Cuda kCuda(cuda::RealGpu());
  return kCuda;
}

const Backend& EmulatedCudaBackend() {
  static const Cuda kCuda(cuda::EmulatedGpu());
  return kCuda;
}

}  // namespace tracespec
