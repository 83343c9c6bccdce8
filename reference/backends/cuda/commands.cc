#include "reference/backends/cuda/commands.h"

#include <algorithm>

#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/fusion_kernels.h"
#include "reference/backends/cuda/indexing_kernels.h"
#include "reference/backends/cuda/memory.h"
#include "reference/backends/cuda/product.h"
#include "reference/compiler/plan.h"

namespace tracespec::cuda {
namespace {

// It bounds the size of a kernel, and of its arguments.
constexpr FusionAbilities kAbilities = {.computes_anything = true,
                                        .has_kernel = HasKernel,
                                        .has_cheap_steps = false,
                                        .most_instructions = 96};

std::vector<StorageId> StoragesOf(const Launch& launch) {
  std::vector<StorageId> storages;
  for (const Launch::Word& word : launch.words) {
    if (word.storage >= 0) storages.push_back(word.storage);
  }
  return storages;
}

std::vector<StorageId> StoragesOf(const Product& product) {
  return {product.left.storage, product.right.storage, product.result};
}

std::vector<StorageId> StoragesOf(const Call& call) {
  std::vector<StorageId> storages;
  storages.reserve(call.operands.size());
  for (const View& operand : call.operands) storages.push_back(operand.storage);
  return storages;
}

}  // namespace

Array Frame::Get(StorageId storage, int64_t offset, const Type& type) const {
  const Array& held = arrays[storage];
  if (!type->is_array() || held.type() == type) return held;
  return Array(
      MakeRc<Buffer>(type, *held.buffer(), offset * SizeOf(type.dtype())));
}

CommandList::CommandList(Rc<const Program> program, const Target& target)
    : schedule_(MakeSchedule(std::move(program), kAbilities)), target_(target) {
  for (Step& step : std::exchange(schedule_.steps, {}))
    std::visit([&](auto& work) { Add(work); }, step.work);
  FindLastUses();
  LoadKernels();
  // Putting a split array together takes a lock of its own, which must come
  // first.
  for (const auto& [storage, value] : schedule_.constants) value.buffer();
}

template <typename Work>
void CommandList::Add(Work& work) {
  if constexpr (std::is_same_v<Work, Fusion> ||
                std::is_same_v<Work, Indexing>) {
    for (Launch& launch : KernelsFor(work, schedule_.storages)) Add(launch);
  } else {
    has_calls_ |= std::is_same_v<Work, Call>;
    std::vector<StorageId> uses = StoragesOf(work);
    commands_.push_back({std::move(work), std::move(uses)});
  }
}

void CommandList::FindLastUses() {
  std::vector<bool> is_needed(schedule_.storages.size());
  for (const View& output : schedule_.outputs) is_needed[output.storage] = true;
  for (size_t i = commands_.size(); i-- > 0;) {
    for (const StorageId storage : commands_[i].uses) {
      if (is_needed[storage]) continue;
      is_needed[storage] = true;
      commands_[i].releases.push_back(storage);
    }
  }
  for (size_t i = 0; i < is_needed.size() && !has_calls_; ++i) {
    if (is_needed[i] && schedule_.storages[i]->is_array())
      total_bytes_ += BytesOf(schedule_.storages[i]);
  }
}

void CommandList::LoadKernels() {
  std::vector<const KernelSource*> sources;
  is_read_.resize(schedule_.storages.size());
  for (const Command& command : commands_) {
    if (const auto* launch = std::get_if<Launch>(&command.work))
      sources.push_back(&launch->source);
    if (std::holds_alternative<Call>(command.work)) continue;
    for (const StorageId storage : command.uses) is_read_[storage] = true;
  }
  const auto lock = target_.gpus.Lock();
  const std::vector<Kernel> kernels = target_.gpus.Load(sources);
  auto next = kernels.begin();
  for (Command& command : commands_) {
    if (auto* launch = std::get_if<Launch>(&command.work))
      launch->kernel = *next++;
  }
}

Frame CommandList::NewFrame(Stream& stream) const {
  const size_t count = schedule_.storages.size();
  Frame frame = {&stream, std::vector<Array>(count),
                 std::vector<Address>(count)};
  for (const auto& [storage, value] : schedule_.constants) {
    frame.arrays[storage] = value;
    if (is_read_[storage]) Prepare(frame, storage);
  }
  return frame;
}

void CommandList::Prepare(Frame& frame, StorageId storage) const {
  if (frame.addresses[storage] != 0) return;
  Array& array = frame.arrays[storage];
  array = array.is_null() ? NewArray(*frame.stream, schedule_.storages[storage])
                          : OnStream(*frame.stream, array);
  frame.addresses[storage] = AddressOf(array);
}

void CommandList::PrepareAll(Frame& frame) const {
  for (StorageId storage = 0; storage < is_read_.size(); ++storage) {
    if (is_read_[storage]) Prepare(frame, storage);
  }
}

void CommandList::Run(Frame& frame) const {
  for (const Command& command : commands_) {
    if (const auto* call = std::get_if<Call>(&command.work)) {
      RunCall(frame, *call);
    } else {
      for (const StorageId storage : command.uses) Prepare(frame, storage);
      const auto lock = target_.gpus.Lock();
      Enqueue(*frame.stream, frame.addresses, command);
    }
    for (const StorageId storage : command.releases) frame.arrays[storage] = {};
  }
}

void CommandList::Enqueue(Stream& stream, Span<Address> addresses) const {
  for (const Command& command : commands_) Enqueue(stream, addresses, command);
}

void CommandList::Enqueue(Stream& stream, Span<Address> addresses,
                          const Command& command) const {
  if (const auto* launch = std::get_if<Launch>(&command.work))
    return launch->Run(stream, addresses);
  const auto& product = std::get<Product>(command.work);
  Multiply(stream, product, schedule_.storages[product.result].dtype(),
           target_.allows_tf32, addresses);
}

void CommandList::RunCall(Frame& frame, const Call& call) const {
  const Equation& equation = *call.equation;
  Arrays operands;
  for (const Var var : program().OperandsOf(equation)) {
    const View& view = call.operands[operands.size()];
    operands.push_back(
        frame.Get(view.storage, view.offset, program().types[var]));
  }
  Arrays results =
      RunEquation(program(), equation, std::move(operands), target_.backend);
  std::ranges::move(results, frame.arrays.begin() + call.first_result);
}

Arrays CommandList::Outputs(const Frame& frame) const {
  Arrays outputs;
  for (const Var var : program().outputs) {
    outputs.push_back(frame.Get(schedule_.outputs[outputs.size()].storage, 0,
                                program().types[var]));
  }
  return outputs;
}

}  // namespace tracespec::cuda
