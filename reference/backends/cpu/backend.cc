#include "reference/backends/cpu/backend.h"

#include <algorithm>
#include <array>
#include <optional>

#include "reference/backends/cpu/compiled_plan.h"
#include "reference/backends/cpu/devices.h"
#include "reference/backends/cpu/eager_map.h"
#include "reference/backends/cpu/frame.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/base/format.h"
#include "reference/compiler/optimize.h"
#include "reference/compiler/plan.h"

namespace tracespec {
namespace cpu {

namespace {

class Cpu final : public Backend {
 public:
  explicit Cpu(bool is_plain) : is_plain_(is_plain) {}

  Arrays Run(const Operation& operation, ArraySpan operands,
             Span<Type> results) const override {
    Arrays values;
    if (Array mapped =
            is_plain_ ? Array()
                      : TryEagerMap(operation.opcode, operands, results[0]);
        !mapped.is_null()) {
      values.push_back(std::move(mapped));
      return values;
    }
    values = RunPlainKernel(operation, operands, results);
    // The kernels take no care of sharding.
    for (size_t i = 0; i < values.size(); ++i) {
      if (values[i].type().sharding() != results[i].sharding())
        values[i] = Retyped(values[i], results[i]);
    }
    return values;
  }

  bool TryScatterInPlace(Array& target, const Axes& order,
                         const Operation& scatter, const Array& indices,
                         const Array& updates) const override {
    if (is_plain_ || !IsWritable(target) || updates.size() == 0) return false;
    ScatterInto(const_cast<Buffer&>(*target.buffer()), order, scatter, indices,
                updates);
    return true;
  }

  Rc<const Executable> Compile(Rc<const Program> lowered) const override {
    if (is_plain_) return MakePlan(*lowered, *this);
    return MakeCompiledPlan(Optimize(*lowered, *this), *this);
  }

  Rc<const MeshExecutable> Compile(Rc<const Program> lowered,
                                   Mesh mesh) const override {
    return MakeMeshPlan(*lowered, mesh, *this);
  }

 private:
  bool is_plain_;
};

}  // namespace
}  // namespace cpu

const Backend& CpuBackend() {
  static const cpu::Cpu kCpu(/*is_plain=*/false);
  return kCpu;
}

const Backend& PlainCpuBackend() {
  static const cpu::Cpu kCpu(/*is_plain=*/true);
  return kCpu;
}

}  // namespace tracespec
