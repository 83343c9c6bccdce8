#include "reference/backends/cuda/eager.h"

#include <utility>

#include "reference/backends/cpu/backend.h"
#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/memory.h"
#include "reference/compiler/planned.h"
#include "reference/ir/builder.h"

namespace tracespec::cuda {
namespace {

Var AddPlanned(ProgramBuilder& builder, const Operation& operation,
               const Vars& operands, const Types& results) {
  return builder.AddEquation(*MakeRc<Planned>("operation", operation, results),
                             operands, results, {});
}

}  // namespace

size_t EagerOperations::Hash::operator()(const Signature& signature) const {
  auto hash = static_cast<size_t>(signature.operation.opcode);
  for (const Type& type : signature.operands) hash = hash * 31 + type->Hash();
  for (const Type& type : signature.results) hash = hash * 31 + type->Hash();
  return hash;
}

Rc<const Program> EagerOperations::ProgramOf(const Signature& signature) {
  const auto& [operation, operands, results, order] = signature;
  ProgramBuilder builder;
  Vars inputs, outputs;
  for (const Type& type : operands) inputs.push_back(builder.AddInput(type));
  if (order.empty()) {
    const Var first = AddPlanned(builder, operation, inputs, results);
    for (Var i = 0; i < results.size(); ++i) outputs.push_back(first + i);
    return builder.Finish(outputs).program;
  }
  const Types seen = {
      Type(operands[0].dtype(), Pick(operands[0].shape(), order))};
  inputs[0] = AddPlanned(builder, {Opcode::kTranspose, AxesParams{order}},
                         {inputs[0]}, seen);
  outputs.push_back(AddPlanned(
      builder, {Opcode::kTranspose, AxesParams{InversePermutation(order)}},
      {AddPlanned(builder, operation, inputs, seen)}, results));
  return builder.Finish(outputs).program;
}

Rc<const GpuPlan> EagerOperations::PlanFor(Signature signature) {
  constexpr size_t kMostPlans = 4096;
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = plans_.find(signature); known != plans_.end())
      return known->second;
  }
  // Making a plan and destroying one take the GPUs' lock.
  Rc<const GpuPlan> plan = MakeRc<GpuPlan>(ProgramOf(signature), target_);
  decltype(plans_) dropped;
  const std::scoped_lock lock(mutex_);
  if (plans_.size() == kMostPlans) dropped.swap(plans_);
  plans_.emplace(std::move(signature), plan);
  return plan;
}

Arrays EagerOperations::Run(const Operation& operation, ArraySpan operands,
                            Span<Type> results) {
  // Reading an array copies it to the host, and using a result copies it back.
  if (!HasKernel(operation.opcode))
    return PlainCpuBackend().Run(operation, operands, results);
  return PlanFor({operation, TypesOf(operands), Types(results)})->Run(operands);
}

bool EagerOperations::TryScatterInPlace(Array& target, const Axes& order,
                                        const Operation& scatter,
                                        const Array& indices,
                                        const Array& updates) {
  if (!ClaimForWriting(target_.gpus.CurrentStream(), target)) return false;
  const Arrays operands = {target, indices, updates};
  target = PlanFor({scatter, TypesOf(operands), {target.type()}, order})
               ->RunAndOverwrite(operands)[0];
  return true;
}

}  // namespace tracespec::cuda
