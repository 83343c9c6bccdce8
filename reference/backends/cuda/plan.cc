#include "reference/backends/cuda/plan.h"

#include <algorithm>

#include "reference/backends/cuda/memory.h"

namespace tracespec::cuda {

GpuPlan::OnOneStream& GpuPlan::OnCurrentStream() const {
  const auto lock = gpus_.Lock();
  Stream& stream = gpus_.CurrentStream();
  std::unique_ptr<OnOneStream>& own = streams_[&stream];
  if (!own) {
    own = std::make_unique<OnOneStream>(
        commands_.NewFrame(stream),
        std::vector<GraphCache>(commands_.num_segments()));
  }
  return *own;
}

Arrays GpuPlan::RunOn(Arrays arguments,
                      std::optional<StorageId> given_up) const {
  OnOneStream& own = OnCurrentStream();
  Frame frame = own.constants;
  frame.given_up = given_up;
  std::ranges::move(arguments, frame.arrays.begin());
  // The first run lets cuBLAS prepare itself, which a capture would forbid.
  commands_.Run(frame, own.has_run ? &own.graphs : nullptr);
  own.has_run = true;
  return commands_.Outputs(frame);
}

std::optional<Arrays> GpuPlan::ScanAndReuse(const ScanLayout& layout,
                                            Arrays& operands,
                                            const Types& results) const {
  if (layout.length == 0) return std::nullopt;
  if (!Loop::CanRun(commands_))
    return ScanStepByStep(layout, operands, results);
  // Putting a split array together takes a lock of its own, which must come
  // first.
  for (const Array& operand : operands) operand.buffer();
  const auto lock = gpus_.Lock();
  OnOneStream& own = OnCurrentStream();
  if (!own.loop || !own.loop->Fits(layout))
    own.loop.emplace(commands_, layout, own.constants);
  Arrays values = own.loop->Run(layout.length, operands, results);
  if (!own.loop->is_worth_keeping()) own.loop.reset();
  return values;
}

// For a body in which the host has a part.
Arrays GpuPlan::ScanStepByStep(const ScanLayout& layout, Arrays& operands,
                               const Types& types) const {
  const auto [length, reverse, num_constants, num_carry] = layout;
  Stream& stream = gpus_.CurrentStream();
  const Types inputs = commands_.program().input_types();
  const size_t first_x = num_constants + num_carry;
  for (size_t i = first_x; i < operands.size(); ++i) {
    if (operands[i].size() > 0) operands[i] = OnStream(stream, operands[i]);
  }
  Arrays results(num_carry);
  for (size_t i = num_carry; i < types.size(); ++i) {
    results.push_back(types[i].size() == 0 ? Array(MakeRc<Buffer>(types[i]))
                                           : NewArray(stream, types[i]));
  }
  for (int64_t step = 0; step < length; ++step) {
    const int64_t row = reverse ? length - 1 - step : step;
    Arrays arguments(ArraySpan(operands).first(num_constants));
    for (size_t i = num_constants; i < operands.size(); ++i) {
      arguments.push_back(
          i < first_x ? std::move(operands[i])
                      : Array(MakeRc<Buffer>(inputs[i], *operands[i].buffer(),
                                             row * BytesOf(inputs[i]))));
    }
    Arrays outputs = RunAndReuse(std::move(arguments));
    for (size_t i = num_carry; i < types.size(); ++i) {
      const size_t bytes = BytesOf(types[i]) / length;
      if (bytes == 0) continue;
      const Array y = OnStream(stream, outputs[i]);
      const auto lock = gpus_.Lock();
      stream.Copy(AddressOf(results[i]) + row * bytes, AddressOf(y), bytes);
    }
    std::move(outputs.begin(), outputs.begin() + num_carry,
              operands.begin() + num_constants);
  }
  for (size_t i = 0; i < num_carry; ++i) {
    const Array& last = operands[num_constants + i];
    results[i] = types[i]->is_array()
                     ? Array(MakeRc<Buffer>(types[i], *last.buffer()))
                     : last;
  }
  return results;
}

}  // namespace tracespec::cuda
