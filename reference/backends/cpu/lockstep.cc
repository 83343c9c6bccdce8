#include "reference/backends/cpu/lockstep.h"

#include <algorithm>
#include <stdexcept>

#include "reference/devices/communicator.h"
#include "reference/devices/device.h"

namespace tracespec::cpu {
namespace {

// For the equations that ask where they run.
class LockstepDevice final : public Device {
 public:
  using Device::Device;
  Array Join(const Collective&, const Array&) const override {
    throw std::logic_error("in lockstep, no device waits for another");
  }
};

class LockstepPlan final : public MeshExecutable {
 public:
  LockstepPlan(Rc<const Program> program, Mesh mesh, const Backend& backend)
      : program_(std::move(program)), mesh_(mesh), backend_(backend) {
    for (const Equation& equation : program_->equations) {
      Groups& groups = groups_.emplace_back();
      const auto* collective =
          dynamic_cast<const Collective*>(equation.primitive.get());
      if (!collective || collective->axes().empty()) continue;
      const AxisNames others = mesh.AxesBesides(collective->axes());
      groups.resize(mesh.SizeOf(others));
      for (int64_t device = 0; device < mesh.size(); ++device)
        groups[mesh.Position(device, others)].push_back(device);
    }
  }

  std::vector<Arrays> Run(std::vector<Arrays> arguments) const override {
    const Program& program = *program_;
    Values values(mesh_.size(), Arrays(program.types.size()));
    for (int64_t device = 0; device < mesh_.size(); ++device) {
      for (size_t i = 0; i < program.inputs.size(); ++i)
        values[device][program.inputs[i]] = std::move(arguments[device][i]);
      for (const Constant& constant : program.constants)
        values[device][constant.var] = constant.value;
    }
    for (size_t i = 0; i < program.equations.size(); ++i) {
      if (groups_[i].empty()) RunOnEach(program.equations[i], values);
      for (const Axes& group : groups_[i])
        RunTogether(program.equations[i], group, values);
    }
    for (Arrays& own : values) own = Read(own, program.outputs);
    return values;
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(program_); }

 private:
  using Values = std::vector<Arrays>;  // By device, then by variable.
  using Groups = std::vector<Axes>;

  static Arrays Read(const Arrays& own, Span<Var> vars) {
    Arrays found;
    for (const Var var : vars) found.push_back(own[var]);
    return found;
  }

  void RunOnEach(const Equation& equation, Values& values) const {
    for (int64_t index = 0; index < mesh_.size(); ++index) {
      Arrays& own = values[index];
      const Arrays operands = Read(own, program_->OperandsOf(equation));
      if (const Operation* operation = equation.primitive->operation()) {
        std::ranges::move(backend_.Run(*operation, operands,
                                       program_->ResultTypesOf(equation)),
                          own.begin() + equation.first_result);
        continue;
      }
      const LockstepDevice device(mesh_, index);
      const LocationScope location(equation.location);
      std::ranges::move(equation.primitive->Evaluate(operands),
                        own.begin() + equation.first_result);
    }
  }

  void RunTogether(const Equation& equation, const Axes& group,
                   Values& values) const {
    const auto& collective =
        static_cast<const Collective&>(*equation.primitive);
    Arrays operands;
    for (const int64_t device : group)
      operands.push_back(values[device][program_->OperandsOf(equation)[0]]);
    const Array result = collective.Result(
        CommunicatorFor(mesh_).AllGather(collective.name(), operands));
    for (const int64_t device : group)
      values[device][equation.first_result] = result;
  }

  Rc<const Program> program_;
  Mesh mesh_;
  const Backend& backend_;
  std::vector<Groups> groups_;  // For each equation; none unless a collective.
};

}  // namespace

bool SuitsLockstep(const Program& program) {
  // About the time that it takes to wake a thread and to wait for it.
  constexpr int64_t kMostElements = 1 << 14;
  int64_t elements = 0;
  for (const Type& type : program.types) {
    if (!type->is_array()) return false;
    elements += type.size();
    if (elements > kMostElements) return false;
  }
  return std::ranges::all_of(program.equations, [](const Equation& equation) {
    return equation.primitive->programs().empty();
  });
}

Rc<const MeshExecutable> MakeLockstepPlan(Rc<const Program> program, Mesh mesh,
                                          const Backend& backend) {
  return MakeRc<LockstepPlan>(std::move(program), mesh, backend);
}

}  // namespace tracespec::cpu
