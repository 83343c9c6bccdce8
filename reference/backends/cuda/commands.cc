#include "reference/backends/cuda/commands.h"

#include <algorithm>

#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/fusion_kernels.h"
#include "reference/backends/cuda/indexing_kernels.h"
#include "reference/backends/cuda/memory.h"
#include "reference/backends/cuda/operation_work.h"
#include "reference/backends/cuda/product.h"
#include "reference/compiler/plan.h"

namespace tracespec::cuda {
namespace {

// It bounds the size of a kernel, and of its arguments.
constexpr FusionAbilities kAbilities = {.computes_anything = true,
                                        .has_kernel = HasKernel,
                                        .has_cheap_steps = false,
                                        .most_instructions = 96};

void AddStep(WorkList& list, const Step& step) {
  if (const auto* fusion = std::get_if<Fusion>(&step.work))
    return AddFusion(list, *fusion);
  if (const auto* indexing = std::get_if<Indexing>(&step.work))
    return AddIndexing(list, *indexing);
  if (const auto* product = std::get_if<Product>(&step.work))
    return list.Add(*product);
  const Call& call = std::get<Call>(step.work);
  const Operation* operation = call.equation->primitive->operation();
  operation&& HasKernel(operation->opcode) ? AddOperation(list, call)
                                           : list.Add(call);
}

void Release(Frame& frame, const Command& command) {
  for (const StorageId storage : command.releases) frame.arrays[storage] = {};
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
  WorkList list(schedule_);
  for (const Step& step : std::exchange(schedule_.steps, {}))
    AddStep(list, step);
  for (Work& work : list.Take()) commands_.emplace_back(std::move(work));
  FindLastUses();
  segments_ = SegmentsOf(schedule_, commands_);
  LoadKernels();
  // Putting a split array together takes a lock of its own, which must come
  // first.
  for (const auto& [storage, value] : schedule_.constants) value.buffer();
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

const Duplicate* CommandList::AsHandOver(const Command& command) const {
  const auto* duplicate = std::get_if<Duplicate>(&command.work);
  return duplicate && std::ranges::count(command.releases, duplicate->from) &&
                 BytesOf(schedule_.storages[duplicate->from]) ==
                     BytesOf(schedule_.storages[duplicate->to])
             ? duplicate
             : nullptr;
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

void CommandList::Prepare(Frame& frame, const Command& command) const {
  if (const Duplicate* duplicate = AsHandOver(command)) {
    Prepare(frame, duplicate->from);
    Array& from = frame.arrays[duplicate->from];
    if (frame.given_up == duplicate->from ||
        ClaimForWriting(*frame.stream, from)) {
      frame.arrays[duplicate->to] =
          Array(MakeRc<Buffer>(schedule_.storages[duplicate->to],
                               *std::exchange(from, {}).buffer()));
    }
  }
  for (const StorageId storage : command.uses) Prepare(frame, storage);
}

void CommandList::Run(Frame& frame, std::vector<GraphCache>* graphs) const {
  for (size_t i = 0; i < segments_.size(); ++i) {
    const Segment& segment = segments_[i];
    if (graphs && segment.is_graph) {
      RunAsGraph(frame, segment, (*graphs)[i]);
      continue;
    }
    for (size_t next = segment.begin; next < segment.end; ++next)
      RunAlone(frame, commands_[next]);
  }
}

void CommandList::RunAlone(Frame& frame, const Command& command) const {
  if (std::holds_alternative<Call>(command.work))
    return RunCall(frame, command);
  Prepare(frame, command);
  const auto lock = target_.gpus.Lock();
  Enqueue(*frame.stream, frame.addresses, command);
  Release(frame, command);
}

void CommandList::RunAsGraph(Frame& frame, const Segment& segment,
                             GraphCache& graphs) const {
  Stream& stream = *frame.stream;
  const auto own = Span<Command>(commands_).subspan(
      segment.begin, segment.end - segment.begin);
  std::vector<Address> addresses;
  Array temporaries;
  if (segment.temporary_bytes > 0) {
    temporaries = NewArray(
        stream,
        Type(DType::kUint8, {static_cast<int64_t>(segment.temporary_bytes)}));
    addresses.push_back(AddressOf(temporaries));
  }
  for (const auto& [storage, offset] : segment.temporaries)
    frame.addresses[storage] = addresses[0] + offset;
  for (const Command& command : own) Prepare(frame, command);
  for (const StorageId storage : segment.others)
    addresses.push_back(frame.addresses[storage]);

  const auto lock = target_.gpus.Lock();
  graphs.Launch(stream, std::move(addresses), [&] {
    for (const Command& command : own)
      Enqueue(stream, frame.addresses, command);
  });
  for (const Command& command : own) Release(frame, command);
}

void CommandList::Enqueue(Stream& stream, Span<Address> addresses,
                          const Command& command) const {
  if (const auto* launch = std::get_if<Launch>(&command.work))
    return launch->Run(stream, addresses);
  if (const auto* duplicate = std::get_if<Duplicate>(&command.work)) {
    const Address from = addresses[duplicate->from] + duplicate->skipped_bytes,
                  to = addresses[duplicate->to];
    if (from != to)
      stream.Copy(to, from, BytesOf(schedule_.storages[duplicate->to]));
    return;
  }
  if (const auto* step = std::get_if<SolverStep>(&command.work)) {
    SolverCall call = step->call;
    for (size_t i = 0; i < step->storages.size(); ++i)
      call.at[i] = addresses[step->storages[i]];
    return stream.Solve(call);
  }
  const auto& product = std::get<Product>(command.work);
  Multiply(stream, product, schedule_.storages[product.result].dtype(),
           target_.allows_tf32, addresses);
}

void CommandList::RunCall(Frame& frame, const Command& command) const {
  const Call& call = std::get<Call>(command.work);
  Arrays operands;
  for (const Var var : program().OperandsOf(*call.equation)) {
    const View& view = call.operands[operands.size()];
    operands.push_back(
        frame.Get(view.storage, view.offset, program().types[var]));
  }
  // A loop or a branch may then update those in place.
  Release(frame, command);
  Arrays results = RunEquation(program(), *call.equation, std::move(operands),
                               target_.backend);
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
