#include "reference/backends/cuda/fusion_kernels.h"

#include <algorithm>
#include <functional>

#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/reduction_kernels.h"

namespace tracespec::cuda {
namespace {

using Kind = Instruction::Kind;

// Writes the statements that compute some values of a Fusion for one element.
class ElementWriter {
 public:
  // If `has_flat_index`, `i` counts the elements in order.
  ElementWriter(const Fusion& fusion, KernelWriter& kernel, bool has_flat_index)
      : fusion_(fusion),
        kernel_(kernel),
        has_flat_index_(has_flat_index),
        names_(fusion.instructions.size()) {}

  std::string Element(const Instruction& access) {
    const View& view = fusion_.views[access.view];
    const std::string pointer =
        kernel_.Pointer(access.dtype, view.storage, view.offset);
    return Format("{}[{}]", pointer,
                  has_flat_index_ && view.IsContiguous()
                      ? "i"
                      : kernel_.Position(view.strides));
  }

  // The name of a variable that holds it.
  const std::string& Value(uint32_t index) {
    if (!names_[index].empty()) return names_[index];
    const Instruction& instruction = fusion_.instructions[index];
    const std::string value = instruction.kind == Kind::kLoad
                                  ? Element(instruction)
                                  : Computed(instruction);
    names_[index] = Format("v{}", count_++);
    kernel_.Line(Format("const {} {} = {};", ElementName(instruction.dtype),
                        names_[index], value));
    return names_[index];
  }

 private:
  std::string Computed(const Instruction& instruction) {
    const Operation& operation = *instruction.operation;
    std::vector<std::string> operands;
    for (const uint32_t operand : instruction.operands)
      operands.push_back(Value(operand));
    if (operation.opcode == Opcode::kSelectN) {
      std::string choice;
      for (size_t i = 1; i + 1 < operands.size(); ++i)
        choice +=
            Format("i64({}) <= {} ? {} : ", operands[0], i - 1, operands[i]);
      return choice + operands.back();
    }
    if (operation.opcode == Opcode::kNot && instruction.dtype == DType::kBool)
      return "!" + operands[0];
    // What is done to bits depends on how many there are.
    if (operation.info().family != Family::kBits) {
      for (std::string& operand : operands)
        operand = Format("Widen({})", operand);
    }
    if (const auto* power = std::get_if<PowerParams>(&operation.params))
      operands.push_back(Format("i64({})", power->exponent));
    return Format("Convert<{}>({}({}))", ElementName(instruction.dtype),
                  DeviceFunctionOf(operation.opcode),
                  Join(operands, std::identity()));
  }

  const Fusion& fusion_;
  KernelWriter& kernel_;
  bool has_flat_index_;
  std::vector<std::string> names_;
  int count_ = 0;
};

Launch StoringKernel(const Fusion& fusion) {
  KernelWriter kernel(NumElements(fusion.shape));
  kernel.ForEach(NumElements(fusion.shape));
  if (std::ranges::any_of(fusion.views, [](const View& view) {
        return !view.IsContiguous() &&
               std::ranges::count(view.strides, 0) != std::ssize(view.strides);
      })) {
    kernel.Coordinates("i", fusion.shape,
                       AxisRange(0, std::ssize(fusion.shape)));
  }
  ElementWriter element(fusion, kernel, /*has_flat_index=*/true);
  for (const Instruction& store : fusion.instructions) {
    if (store.kind != Kind::kStore) continue;
    const std::string value = element.Value(store.operands[0]);
    kernel.Line(Format("{} = {};", element.Element(store), value));
  }
  return kernel.Finish();
}

// Of the loads that a value needs, the one with the most distinct elements.
View LargestSource(const Fusion& fusion, uint32_t value) {
  std::vector<bool> is_needed(value + 1);
  is_needed[value] = true;
  View largest = View::Of(0, fusion.shape);
  int64_t most = 0;
  for (size_t i = is_needed.size(); i-- > 0;) {
    if (!is_needed[i]) continue;
    const Instruction& instruction = fusion.instructions[i];
    for (const uint32_t operand : instruction.operands)
      is_needed[operand] = true;
    if (instruction.kind != Kind::kLoad) continue;
    const View& view = fusion.views[instruction.view];
    int64_t distinct = 1;
    for (size_t axis = 0; axis < view.shape.size(); ++axis)
      distinct *= view.strides[axis] == 0 ? 1 : view.shape[axis];
    if (distinct > most) largest = view;
    most = std::max(most, distinct);
  }
  return largest;
}

}  // namespace

void AddFusion(WorkList& list, const Fusion& fusion) {
  if (std::ranges::count(fusion.instructions, Kind::kStore,
                         &Instruction::kind) > 0)
    list.Add(StoringKernel(fusion));
  for (const Instruction& reduction : fusion.instructions) {
    if (reduction.kind != Kind::kReduce) continue;
    const uint32_t value = reduction.operands[0];
    AddReduction(list, reduction.operation->opcode, reduction.dtype,
                 LargestSource(fusion, value), fusion.views[reduction.view],
                 [&](KernelWriter& kernel) -> std::string {
                   return ElementWriter(fusion, kernel,
                                        /*has_flat_index=*/false)
                       .Value(value);
                 });
  }
}

}  // namespace tracespec::cuda
