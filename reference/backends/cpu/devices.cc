#include "reference/backends/cpu/devices.h"

#include <algorithm>
#include <exception>

#include "reference/backends/cpu/lockstep.h"
#include "reference/backends/cpu/rendezvous.h"
#include "reference/backends/cpu/team.h"
#include "reference/backends/cpu/thread_pool.h"
#include "reference/base/context.h"
#include "reference/compiler/passes.h"
#include "reference/devices/communicator.h"
#include "reference/devices/device.h"

namespace tracespec::cpu {
namespace {

class ThreadDevice final : public Device {
 public:
  ThreadDevice(Mesh mesh, int64_t index, Rendezvous& rendezvous)
      : Device(mesh, index), rendezvous_(rendezvous) {}

  Array Join(const Collective& collective,
             const Array& operand) const override {
    return rendezvous_.Join(index(), collective, operand);
  }

 private:
  Rendezvous& rendezvous_;
};

class ThreadedPlan final : public MeshExecutable {
 public:
  ThreadedPlan(Rc<const Executable> plan, Mesh mesh, const DeviceDriver* driver)
      : plan_(std::move(plan)), mesh_(mesh), driver_(driver) {}

  std::vector<Arrays> Run(std::vector<Arrays> values) const override {
    const BusyCores others(mesh_.size() - 1);
    Rendezvous rendezvous(mesh_, driver_);

    const auto play = [&](int64_t index) {
      const ThreadDevice device(mesh_, index, rendezvous);
      std::exception_ptr thrown;
      try {
        const auto run = [&] { values[index] = plan_->Run(values[index]); };
        driver_ ? driver_->RunOn(mesh_.devices()[index], run) : run();
      } catch (...) {
        thrown = std::current_exception();
      }
      rendezvous.Leave(std::move(thrown));
    };
    CallThroughLaunchWrapper([&] { RunConcurrently(mesh_.size(), play); });
    rendezvous.RethrowFailure();
    return values;
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(plan_); }

 private:
  Rc<const Executable> plan_;
  Mesh mesh_;
  const DeviceDriver* driver_;  // It may be null.
};

// Tells the other processes how each run has ended, so that none is left
// waiting for a device that has failed here.
class SharedPlan final : public MeshExecutable {
 public:
  explicit SharedPlan(Rc<const MeshExecutable> own) : own_(std::move(own)) {}

  std::vector<Arrays> Run(std::vector<Arrays> values) const override {
    try {
      values = own_->Run(std::move(values));
    } catch (...) {
      CurrentCommunicator().FinishRun(/*succeeded=*/false);
      throw;
    }
    CurrentCommunicator().FinishRun(/*succeeded=*/true);
    return values;
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(own_); }

 private:
  Rc<const MeshExecutable> own_;
};

bool HasCollective(const Program* program) {
  return std::ranges::any_of(program->equations, [](const Equation& equation) {
    return dynamic_cast<const Collective*>(equation.primitive.get()) ||
           std::ranges::any_of(equation.primitive->programs(), HasCollective);
  });
}

Rc<const MeshExecutable> MakePlanFor(const Program& lowered, Mesh mesh,
                                     const Backend& backend,
                                     const DeviceDriver* driver) {
  const Rc<const Program> program = EliminateDeadCode(lowered);
  Rc<const MeshExecutable> plan =
      !driver && SuitsLockstep(*program)
          ? MakeLockstepPlan(EliminateCommonSubexpressions(*program), mesh,
                             backend)
          : MakeRc<ThreadedPlan>(backend.Compile(program), mesh, driver);
  if (mesh.process_count() == 1 || !HasCollective(program.get())) return plan;
  return MakeRc<SharedPlan>(std::move(plan));
}

}  // namespace

Rc<const MeshExecutable> MakeMeshPlan(const Program& lowered, Mesh mesh,
                                      const Backend& backend) {
  return MakePlanFor(lowered, mesh, backend, nullptr);
}

Rc<const MeshExecutable> MakeMeshPlan(const Program& lowered, Mesh mesh,
                                      const Backend& backend,
                                      const DeviceDriver& driver) {
  return MakePlanFor(lowered, mesh, backend, &driver);
}

}  // namespace tracespec::cpu
