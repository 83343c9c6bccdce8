#include "reference/backends/cuda/plan.h"

#include <algorithm>
#include <variant>

#include "reference/backends/cuda/fusion_kernels.h"
#include "reference/backends/cuda/indexing_kernels.h"
#include "reference/backends/cuda/memory.h"
#include "reference/backends/cuda/product.h"
#include "reference/compiler/plan.h"

namespace tracespec::cuda {
namespace {

// It bounds the size of a kernel, and of its arguments.
constexpr FusionAbilities kAbilities = {.computes_anything = true,
                                        .most_instructions = 96};

struct Command {
  std::variant<Launch, Product, Call> work;
  std::vector<StorageId> uses;
  std::vector<StorageId> releases;  // Those that nothing needs afterwards.
};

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

// The arrays of one run, by storage.
struct Frame {
  explicit Frame(size_t size) : arrays(size), addresses(size) {}

  Array Get(StorageId storage, int64_t offset, const Type& type) const {
    const Array& held = arrays[storage];
    if (!type->is_array() || held.type() == type) return held;
    return Array(
        MakeRc<Buffer>(type, *held.buffer(), offset * SizeOf(type.dtype())));
  }

  std::vector<Array> arrays;
  std::vector<Address> addresses;  // Zero until a kernel needs it.
};

class GpuPlan final : public Executable {
 public:
  GpuPlan(Rc<const Program> program, Gpu& gpu, const Backend& backend)
      : schedule_(MakeSchedule(std::move(program), kAbilities)),
        gpu_(gpu),
        backend_(backend) {
    for (Step& step : std::exchange(schedule_.steps, {}))
      std::visit([&](auto& work) { Add(work); }, step.work);
    FindLastUses();
    LoadKernels();
  }

  Arrays Run(ArraySpan arguments) const override {
    if (SuitsGraph()) {
      // Putting a split array together takes a lock of its own, which must come
      // first.
      for (const Array& argument : arguments) argument.buffer();
      const auto lock = gpu_.Lock();
      // The first run also lets cuBLAS prepare itself, which a capture would
      // forbid.
      if (std::exchange(has_run_, true)) return RunAsGraph(arguments);
    }
    Frame frame = NewFrame();
    std::ranges::copy(arguments, frame.arrays.begin());
    for (const Command& command : commands_) {
      if (const auto* call = std::get_if<Call>(&command.work)) {
        RunCall(frame, *call);
      } else {
        for (const StorageId storage : command.uses) Prepare(frame, storage);
        Enqueue(frame, command);
      }
      for (const StorageId storage : command.releases)
        frame.arrays[storage] = {};
    }
    return Outputs(frame);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(schedule_.program);
  }

 private:
  const Program& program() const { return *schedule_.program; }

  template <typename Work>
  void Add(Work& work) {
    if constexpr (std::is_same_v<Work, Fusion> ||
                  std::is_same_v<Work, Indexing>) {
      for (Launch& launch : KernelsFor(work, schedule_.storages)) Add(launch);
    } else {
      has_calls_ |= std::is_same_v<Work, Call>;
      std::vector<StorageId> uses = StoragesOf(work);
      commands_.push_back({std::move(work), std::move(uses)});
    }
  }

  void FindLastUses() {
    std::vector<bool> is_needed(schedule_.storages.size());
    for (const View& output : schedule_.outputs)
      is_needed[output.storage] = true;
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

  // And uploads the constants that they read, once.
  void LoadKernels() {
    std::vector<const KernelSource*> sources;
    std::vector<bool> is_read(schedule_.storages.size());
    for (const Command& command : commands_) {
      if (const auto* launch = std::get_if<Launch>(&command.work))
        sources.push_back(&launch->source);
      if (std::holds_alternative<Call>(command.work)) continue;
      for (const StorageId storage : command.uses) is_read[storage] = true;
    }
    for (auto& [storage, value] : schedule_.constants) {
      if (is_read[storage]) value = OnGpu(gpu_, value);
    }
    const auto lock = gpu_.Lock();
    const std::vector<Gpu::Kernel> kernels = gpu_.Load(sources);
    auto next = kernels.begin();
    for (Command& command : commands_) {
      if (auto* launch = std::get_if<Launch>(&command.work))
        launch->kernel = *next++;
    }
  }

  Frame NewFrame() const {
    Frame frame(schedule_.storages.size());
    for (const auto& [storage, value] : schedule_.constants)
      frame.arrays[storage] = value;
    return frame;
  }

  void Prepare(Frame& frame, StorageId storage) const {
    if (frame.addresses[storage] != 0) return;
    Array& array = frame.arrays[storage];
    array = array.is_null() ? NewArray(gpu_, schedule_.storages[storage])
                            : OnGpu(gpu_, array);
    frame.addresses[storage] = AddressOf(array);
  }

  void Enqueue(const Frame& frame, const Command& command) const {
    const auto lock = gpu_.Lock();
    if (const auto* launch = std::get_if<Launch>(&command.work))
      return launch->Run(gpu_, frame.addresses);
    const auto& product = std::get<Product>(command.work);
    Multiply(gpu_, product, schedule_.storages[product.result].dtype(),
             frame.addresses);
  }

  void RunCall(Frame& frame, const Call& call) const {
    const Equation& equation = *call.equation;
    Arrays operands;
    for (const Var var : program().OperandsOf(equation)) {
      const View& view = call.operands[operands.size()];
      operands.push_back(
          frame.Get(view.storage, view.offset, program().types[var]));
    }
    Arrays results = RunEquation(program(), equation, operands, backend_);
    std::ranges::move(results, frame.arrays.begin() + call.first_result);
  }

  Arrays Outputs(const Frame& frame) const {
    Arrays outputs;
    for (const Var var : program().outputs) {
      outputs.push_back(frame.Get(schedule_.outputs[outputs.size()].storage, 0,
                                  program().types[var]));
    }
    return outputs;
  }

  // A graph works on buffers of its own, so arguments and results are copied.
  bool SuitsGraph() const {
    constexpr size_t kMostKeptBytes = size_t{1} << 28;
    return !has_calls_ && total_bytes_ <= kMostKeptBytes &&
           commands_.size() >
               program().inputs.size() + program().outputs.size() + 1;
  }

  Arrays RunAsGraph(ArraySpan arguments) const {
    if (!graph_) {
      Frame frame = NewFrame();
      for (const Command& command : commands_) {
        for (const StorageId storage : command.uses) Prepare(frame, storage);
      }
      graph_ = gpu_.Capture([&] {
        for (const Command& command : commands_) Enqueue(frame, command);
      });
      fixed_ = std::move(frame);
    }
    Frame frame = NewFrame();
    std::ranges::copy(arguments, frame.arrays.begin());
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (fixed_.addresses[i] == 0) continue;
      const Array argument = OnGpu(gpu_, arguments[i]);
      gpu_.Copy(fixed_.addresses[i], AddressOf(argument),
                BytesOf(argument.type()));
    }
    graph_();
    for (const View& output : schedule_.outputs) {
      if (!frame.arrays[output.storage].is_null()) continue;
      Prepare(frame, output.storage);
      gpu_.Copy(frame.addresses[output.storage],
                fixed_.addresses[output.storage],
                BytesOf(schedule_.storages[output.storage]));
    }
    return Outputs(frame);
  }

  Schedule schedule_;
  Gpu& gpu_;
  const Backend& backend_;
  std::vector<Command> commands_;
  bool has_calls_ = false;
  size_t total_bytes_ = 0;

  // Under the GPU's lock.
  mutable bool has_run_ = false;
  mutable Frame fixed_{0};
  mutable Gpu::Graph graph_;
};

}  // namespace

Rc<const Executable> MakeGpuPlan(Rc<const Program> program, Gpu& gpu,
                                 const Backend& backend) {
  return MakeRc<GpuPlan>(std::move(program), gpu, backend);
}

}  // namespace tracespec::cuda
