#include "reference/backends/cuda/fusion_kernels.h"

#include <algorithm>
#include <array>
#include <functional>

#include "reference/backends/cuda/coverage.h"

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
    for (std::string& operand : operands)
      operand = Format("Widen({})", operand);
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

// As on the CPU, sums of real numbers run in float64.
DType TotalDType(Opcode opcode, DType dtype) {
  if (IsFloating(dtype) && opcode == Opcode::kReduceSum) return DType::kFloat64;
  if (SizeOf(dtype) >= 4) return dtype;
  return IsFloating(dtype) ? DType::kFloat32
         : IsSigned(dtype) ? DType::kInt32
                           : DType::kUint32;
}

class ReductionWriter {
 public:
  ReductionWriter(const Fusion& fusion, const Instruction& reduction)
      : fusion_(fusion),
        reduction_(reduction),
        result_(fusion.views[reduction.view]),
        combine_(DeviceFunctionOf(reduction.operation->opcode)),
        total_(TotalDType(reduction.operation->opcode, reduction.dtype)) {
    for (size_t axis = 0; axis < fusion.shape.size(); ++axis)
      (result_.strides[axis] == 0 ? reduced_ : kept_).push_back(axis);
    length_ = NumElements(Pick(fusion.shape, reduced_));
    count_ = NumElements(Pick(fusion.shape, kept_));
  }

  void AddKernels(std::vector<Launch>& kernels,
                  std::vector<Type>& storages) const {
    constexpr int64_t kManyThreads = 1 << 14, kManyBlocks = 1 << 10,
                      kLengthOfPart = 16 * kBlockThreads;
    // Neighbouring threads should read neighbouring elements.
    const bool keeps_last_axis =
        !kept_.empty() && kept_.back() + 1 == std::ssize(fusion_.shape);
    if (length_ < kBlockThreads || (keeps_last_axis && count_ >= kManyThreads))
      return kernels.push_back(ByThreads());
    const int64_t parts =
        std::min(length_ / kLengthOfPart, kManyBlocks / count_);
    if (parts <= 1)
      return kernels.push_back(ByBlocks(1, reduction_.dtype, result_));

    const View partial = View::Of(storages.size(), {count_, parts});
    storages.emplace_back(total_, partial.shape);
    kernels.push_back(ByBlocks(parts, total_, partial));
    const Fusion rest = {
        partial.shape,
        {{Kind::kLoad, total_},
         {Kind::kReduce, reduction_.dtype, reduction_.operation, {0}, 1}},
        {partial, {result_.storage, partial.shape, {1, 0}, result_.offset}}};
    ReductionWriter(rest, rest.instructions[1]).AddKernels(kernels, storages);
  }

 private:
  // Defines `total`, of the elements from `first` on. There is at least one.
  void AddUp(KernelWriter& kernel, const std::string& first,
             const std::string& step) const {
    kernel.Line(Format("{} total = {{}};", ElementName(total_)));
    kernel.Line(Format("for (i64 k = {}; k < {}; k += {}) {{", first,
                       kernel.Number(length_), step));
    kernel.Coordinates("k", fusion_.shape, reduced_);
    const std::string value =
        ElementWriter(fusion_, kernel, /*has_flat_index=*/false)
            .Value(reduction_.operands[0]);
    kernel.Line(Format("const {0} next = Convert<{0}>({1});",
                       ElementName(total_), value));
    kernel.Line(Format("total = k == {} ? {} : {}(total, next);", first,
                       // A sum starts from +0, which -0 does not change.
                       reduction_.operation->opcode == Opcode::kReduceSum
                           ? "Add(total, next)"
                           : "next",
                       combine_));
    kernel.Line("}");
  }

  // The results are in the order of the kept axes, so `i` is the place of one.
  Launch ByThreads() const {
    KernelWriter kernel(count_ * length_);
    kernel.ForEach(count_);
    kernel.Coordinates("i", fusion_.shape, kept_);
    AddUp(kernel, "0", "1");
    kernel.Line(Format(
        "{}[i] = Convert<{}>(total);",
        kernel.Pointer(reduction_.dtype, result_.storage, result_.offset),
        ElementName(reduction_.dtype)));
    return kernel.Finish();
  }

  // A block for each part of each result.
  Launch ByBlocks(int64_t parts, DType dtype, const View& to) const {
    KernelWriter kernel(count_ * length_);
    kernel.Line(Format("__shared__ {} totals[{}];", ElementName(total_),
                       kBlockThreads));
    kernel.Line(Format("const i64 parts = {};", kernel.Number(parts)));
    kernel.Line(Format("for (i64 i = blockIdx.x; i < {}; i += gridDim.x) {{",
                       kernel.Number(count_ * parts)));
    kernel.Line("const i64 first = i % parts * blockDim.x + threadIdx.x;");
    kernel.Coordinates("i / parts", fusion_.shape, kept_);
    AddUp(kernel, "first", "parts * blockDim.x");
    kernel.Line(Format(R"(totals[threadIdx.x] = total;
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {{
    __syncthreads();
    if (threadIdx.x < half) totals[threadIdx.x] = {}(totals[threadIdx.x], totals[threadIdx.x + half]);
  }}
  if (threadIdx.x == 0) {}[i] = Convert<{}>(totals[0]);
  __syncthreads();
  }})",
                       combine_, kernel.Pointer(dtype, to.storage, to.offset),
                       ElementName(dtype)));
    return kernel.FinishWithBlocks(count_ * parts);
  }

  const Fusion& fusion_;
  const Instruction& reduction_;
  const View& result_;
  std::string_view combine_;
  DType total_;
  Axes kept_, reduced_;
  int64_t length_, count_;
};

}  // namespace

std::vector<Launch> KernelsFor(const Fusion& fusion,
                               std::vector<Type>& storages) {
  std::vector<Launch> kernels;
  if (std::ranges::count(fusion.instructions, Kind::kStore,
                         &Instruction::kind) > 0)
    kernels.push_back(StoringKernel(fusion));
  for (const Instruction& instruction : fusion.instructions) {
    if (instruction.kind == Kind::kReduce)
      ReductionWriter(fusion, instruction).AddKernels(kernels, storages);
  }
  return kernels;
}

}  // namespace tracespec::cuda
