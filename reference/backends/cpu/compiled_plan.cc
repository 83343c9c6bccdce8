#include "reference/backends/cpu/compiled_plan.h"

#include <cstring>
#include <memory>
#include <mutex>
#include <variant>

#include "reference/backends/cpu/frame.h"
#include "reference/backends/cpu/fused_loop.h"
#include "reference/backends/cpu/gemm.h"
#include "reference/backends/cpu/idle_frames.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/native_loop.h"
#include "reference/compiler/plan.h"
#include "reference/compiler/schedule.h"
#include "reference/compiler/slots.h"

namespace tracespec::cpu {
namespace {

class CompiledPlan final : public Executable {
 public:
  CompiledPlan(Rc<const Program> program, const Backend& backend)
      : schedule_(MakeSchedule(std::move(program))),
        slots_(schedule_),
        backend_(backend) {
    for (Step& step : schedule_.steps) {
      Kernel& kernel = kernels_.emplace_back();
      if (auto* fusion = std::get_if<Fusion>(&step.work)) {
        kernel.emplace<FusedLoop>(is_short() ? *fusion : std::move(*fusion),
                                  slots_.of_storage);
      } else if (const auto* product = std::get_if<Product>(&step.work)) {
        kernel.emplace<Gemm>(schedule_.storages[product->result].dtype(),
                             product->left, product->right);
      }
    }
  }

  Arrays Run(ArraySpan arguments) const override {
    return RunAndReuse(Arrays(arguments));
  }

  Arrays RunAndReuse(Arrays&& arguments) const override {
    std::unique_ptr<Frame> frame = TakeFrame();
    for (uint32_t i = 0; i < arguments.size(); ++i)
      frame->Put(i, std::move(arguments[i]), slots_.is_read[i]);
    RunSteps(*frame);
    Arrays outputs;
    for (const Var var : program().outputs)
      outputs.push_back(
          frame->Get(OutputSlot(outputs.size()), 0, program().types[var]));
    ReturnFrame(std::move(frame));
    return outputs;
  }

  std::optional<Arrays> Scan(const ScanLayout& layout, ArraySpan operands,
                             const Types& types) const override {
    Arrays shared(operands);
    return ScanAndReuse(layout, shared, types);
  }

  // The carry goes back and forth between two sets of buffers, and the rows are
  // read where they lie. So after the first two steps nothing is allocated.
  std::optional<Arrays> ScanAndReuse(const ScanLayout& layout, Arrays& operands,
                                     const Types& types) const override {
    const auto [length, reverse, num_constants, num_carry] = layout;
    // Writing the code costs as much as some dozens of steps save.
    constexpr int64_t kLeastNativeSteps = 32;
    if (length >= kLeastNativeSteps && AsNativeLoop(nullptr, layout))
      return native_->Run(layout, operands, types);
    const uint32_t first_x = num_constants + num_carry;
    std::unique_ptr<Frame> frame = TakeFrame();
    // Each step needs the others again, and holding them keeps it from writing
    // there.
    for (uint32_t i = 0; i < operands.size(); ++i) {
      const bool is_carry = i >= num_constants && i < first_x;
      frame->Put(i, is_carry ? std::move(operands[i]) : operands[i],
                 slots_.is_read[i] || i >= first_x);
    }
    SmallVector<Rows, 8> xs, ys;
    for (uint32_t i = first_x; i < operands.size(); ++i)
      xs.push_back({*operands[i].buffer(), length});
    Arrays results(num_carry);
    for (size_t i = num_carry; i < types.size(); ++i) {
      results.push_back(Array(MakeRc<Buffer>(types[i])));
      ys.push_back({*results.back().buffer(), length});
    }

    for (int64_t step = 0; step < length; ++step) {
      const int64_t row = reverse ? length - 1 - step : step;
      for (uint32_t i = 0; i < xs.size(); ++i)
        frame->PointAt(first_x + i, xs[i].At(row));
      RunSteps(*frame);
      for (size_t i = 0; i < ys.size(); ++i)
        std::memcpy(ys[i].At(row), frame->Address(OutputSlot(num_carry + i)),
                    ys[i].bytes);
      PassCarryOn(*frame, num_constants, num_carry);
    }
    for (size_t i = 0; i < num_carry; ++i)
      results[i] = frame->Get(num_constants + i, 0, types[i]);
    ReturnFrame(std::move(frame));
    return results;
  }

  std::optional<Arrays> While(const Executable& condition, size_t num_constants,
                              Arrays& operands) const override {
    const auto* test = dynamic_cast<const CompiledPlan*>(&condition);
    const ScanLayout layout = {.num_constants = num_constants,
                               .num_carry = operands.size() - num_constants};
    if (!test || !test->is_short() || !AsNativeLoop(&test->schedule_, layout))
      return std::nullopt;
    return native_->Run(layout, operands, program().output_types());
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(schedule_.program);
  }

 private:
  using Kernel = std::variant<std::monostate, FusedLoop, Gemm>;

  struct Rows {
    Rows(const Buffer& stack, int64_t length)
        : first(const_cast<std::byte*>(stack.data())),
          bytes(length == 0 ? 0 : stack.num_bytes() / length) {}
    std::byte* At(int64_t row) const { return first + row * bytes; }

    std::byte* first;
    size_t bytes;
  };

  const Program& program() const { return *schedule_.program; }
  uint32_t SlotOf(StorageId storage) const {
    return slots_.of_storage[storage];
  }
  uint32_t OutputSlot(size_t output) const {
    return SlotOf(schedule_.outputs[output].storage);
  }
  // After the slots of the storages, there is one for each output to pass
  // through.
  uint32_t SpareSlot(size_t output) const {
    return slots_.is_read.size() + output;
  }

  // Only then may it become machine code, and so keeps its Fusions.
  bool is_short() const { return program().equations.size() <= 4096; }
  // A plan is the body of one loop at most, so the first answer stands.
  bool AsNativeLoop(const Schedule* condition, const ScanLayout& layout) const {
    std::call_once(has_tried_native_, [&] {
      if (is_short())
        native_ = NativeLoop::Compile(schedule_, condition, layout);
    });
    return native_.has_value();
  }

  std::byte* Address(const Frame& frame, const View& view) const {
    return frame.memory()[SlotOf(view.storage)] +
           view.offset * SizeOf(schedule_.storages[view.storage].dtype());
  }

  std::unique_ptr<Frame> TakeFrame() const {
    if (std::unique_ptr<Frame> idle = idle_.Take()) return idle;
    auto frame = std::make_unique<Frame>(SpareSlot(schedule_.outputs.size()));
    for (const auto& [storage, value] : schedule_.constants)
      frame->Put(SlotOf(storage), value, slots_.is_read[SlotOf(storage)]);
    return frame;
  }

  void ReturnFrame(std::unique_ptr<Frame> frame) const {
    for (const uint32_t slot : slots_.borrowed) frame->Clear(slot);
    idle_.Keep(std::move(frame));
  }

  void RunSteps(Frame& frame) const {
    for (size_t i = 0; i < kernels_.size(); ++i) {
      const Step& step = schedule_.steps[i];
      if (const auto* indexing = std::get_if<Indexing>(&step.work)) {
        RunIndexing(frame, *indexing, slots_.may_update_in_place[i]);
      } else if (const auto* call = std::get_if<Call>(&step.work)) {
        RunCall(frame, *call, slots_.handed_over[i]);
      } else {
        for (const StorageId storage : step.makes)
          frame.MakeWritable(SlotOf(storage), schedule_.storages[storage]);
        if (const auto* product = std::get_if<Product>(&step.work)) {
          std::get<Gemm>(kernels_[i])
              .Run(Address(frame, product->left),
                   Address(frame, product->right),
                   frame.memory()[SlotOf(product->result)]);
        } else {
          std::get<FusedLoop>(kernels_[i]).Run(frame.memory());
        }
      }
      for (const uint32_t slot : slots_.released[i]) frame.Clear(slot);
    }
  }

  void RunIndexing(Frame& frame, const Indexing& step,
                   bool may_update_in_place) const {
    const auto& [operation, in, result] = step;
    const Type& type = schedule_.storages[result];
    const uint32_t operand_slot = SlotOf(in[0].storage),
                   result_slot = SlotOf(result);
    const Blocks blocks = {in[0].shape, in[0].strides, in[1].shape,
                           schedule_.storages[in[1].storage].dtype(),
                           Address(frame, in[1])};
    const bool is_in_place =
        may_update_in_place && frame.IsWritable(operand_slot);
    if (is_in_place) {
      frame.Swap(operand_slot, result_slot);
    } else {
      frame.MakeWritable(result_slot, type);
    }
    std::byte* out = frame.memory()[result_slot];
    if (operation->opcode == Opcode::kGather)
      return GatherBlocks(*operation, blocks, type.dtype(),
                          Address(frame, in[0]), out);
    if (!is_in_place) std::memcpy(out, Address(frame, in[0]), BytesOf(type));
    ScatterBlocks(*operation, blocks, type.dtype(), Address(frame, in[2]), out);
  }

  void RunCall(Frame& frame, const Call& call,
               Span<uint32_t> handed_over) const {
    const Equation& equation = *call.equation;
    SmallVector<uint32_t, 2> unshared;
    for (const uint32_t slot : handed_over) {
      if (frame.IsWritable(slot)) unshared.push_back(slot);
    }
    Arrays operands;
    for (const Var var : program().OperandsOf(equation)) {
      const View& view = call.operands[operands.size()];
      operands.push_back(
          frame.Get(SlotOf(view.storage), view.offset, program().types[var]));
    }
    for (const uint32_t slot : unshared) frame.Clear(slot);
    Arrays results =
        RunEquation(program(), equation, std::move(operands), backend_);
    for (uint32_t i = 0; i < results.size(); ++i) {
      const uint32_t slot = SlotOf(call.first_result + i);
      frame.Put(slot, std::move(results[i]), slots_.is_read[slot]);
    }
  }

  // An output that was computed gets the buffer that its carry has finished
  // with.
  void PassCarryOn(Frame& frame, size_t first_carry, size_t num_carry) const {
    for (size_t i = 0; i < num_carry; ++i)
      frame.Share(OutputSlot(i), SpareSlot(i));
    for (size_t i = 0; i < num_carry; ++i) {
      frame.Swap(first_carry + i, SpareSlot(i));
      if (slots_.is_read[first_carry + i]) frame.Address(first_carry + i);
      if (OutputSlot(i) >= program().inputs.size() + schedule_.constants.size())
        frame.Swap(OutputSlot(i), SpareSlot(i));
      frame.Clear(SpareSlot(i));
    }
  }

  Schedule schedule_;
  Slots slots_;
  const Backend& backend_;
  std::vector<Kernel> kernels_;  // For each step.
  mutable IdleFrames idle_{slots_.kept_bytes};
  mutable std::once_flag has_tried_native_;
  mutable std::optional<NativeLoop> native_;
};

}  // namespace

Rc<const Executable> MakeCompiledPlan(Rc<const Program> program,
                                      const Backend& backend) {
  return MakeRc<CompiledPlan>(std::move(program), backend);
}

}  // namespace tracespec::cpu
