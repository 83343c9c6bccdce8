#include "reference/backends/cpu/fused_loop.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "reference/backends/cpu/team.h"

namespace tracespec::cpu {
namespace {

constexpr size_t kCacheLine = 64;

int64_t DivideUp(int64_t x, int64_t y) { return (x + y - 1) / y; }
size_t InWholeLines(size_t bytes) {
  return DivideUp(bytes, kCacheLine) * kCacheLine;
}

// Memory that a thread keeps from one loop to the next.
class Scratch {
 public:
  std::byte* AtLeast(size_t bytes) {
    const size_t count = DivideUp(bytes, kCacheLine);
    if (count > lines_.size()) lines_ = std::vector<Line>(count);
    return reinterpret_cast<std::byte*>(lines_.data());
  }

 private:
  struct alignas(kCacheLine) Line {
    std::array<std::byte, kCacheLine> bytes;
  };
  std::vector<Line> lines_;
};

bool IsOneElement(const View& view) {
  return std::ranges::all_of(view.strides,
                             [](int64_t stride) { return stride == 0; });
}

// The loads of scalars that get a register for good, which is filled once.
Mask UniformValues(const Fusion& fusion) {
  constexpr int kMostScalars = 12;
  Mask is_uniform;
  for (int count = 0; const Instruction& instruction : fusion.instructions) {
    is_uniform.push_back(
        instruction.kind == Instruction::Kind::kLoad && !fusion.shape.empty() &&
        IsOneElement(fusion.views[instruction.view]) && count++ < kMostScalars);
  }
  return is_uniform;
}

// How many elements in a row follow one another in memory.
int64_t DenseLength(const View& view) {
  const View collapsed = view.Collapsed();
  return !collapsed.shape.empty() && collapsed.strides.back() == 1
             ? collapsed.shape.back()
             : 1;
}

}  // namespace

FusedLoop::Access::Access(const View& view, uint32_t slot, size_t element_size)
    : slot(slot), element_size(element_size), offset(view.offset) {
  View collapsed = view.Collapsed();
  shape = std::move(collapsed.shape);
  strides = std::move(collapsed.strides);
  while (shape.size() < 2) {
    shape.insert(0, 1);
    strides.insert(0, 0);
  }
}

int64_t FusedLoop::Access::PositionOf(int64_t element) const {
  int64_t position = offset;
  size_t axis = shape.size() - 1;
  for (; element >= shape[axis]; element /= shape[axis--])
    position += element % shape[axis] * strides[axis];
  return position + element * strides[axis];
}

void FusedLoop::Access::Walk(RowsKernel kernel, std::byte* memory,
                             size_t memory_element_size, std::byte* block,
                             int64_t start, int64_t count) const {
  const size_t last = shape.size() - 1;
  const int64_t length = shape[last];
  while (count > 0) {
    int64_t rest = start / length;
    const int64_t column = start - rest * length,
                  row = last == 1 ? rest : rest % shape[last - 1];
    int64_t position =
        offset + column * strides[last] + row * strides[last - 1];
    for (size_t axis = last - 1; axis-- > 0;) {
      rest /= shape[axis + 1];
      position += rest % shape[axis] * strides[axis];
    }
    Rows rows = {1, strides[last - 1], std::min(length - column, count),
                 strides[last]};
    if (rows.count == length)
      rows.num_rows = std::min(count / length, shape[last - 1] - row);
    kernel(memory + position * static_cast<int64_t>(memory_element_size), block,
           rows);
    const int64_t done = rows.num_rows * rows.count;
    block += done * element_size;
    start += done;
    count -= done;
  }
}

FusedLoop::FusedLoop(Fusion fusion, Span<uint32_t> slots)
    : size_(NumElements(fusion.shape)),
      num_values_(fusion.instructions.size()),
      row_size_(size_),
      chunk_size_(size_) {
  ChooseRows(fusion);
  const std::vector<Stretch> stretches = WriteMachineCode(fusion);
  AddActions(fusion, stretches, slots);
  ChooseChunks(fusion);
  ChooseStreams();
  for (Reduction& reduction : reductions_) {
    reduction.offset = total_bytes_;
    total_bytes_ +=
        InWholeLines(reduction.size * SizeOf(reduction.total_dtype)) *
        (reduction.is_shared ? num_chunks_ : 1);
  }
}

// A window of a matrix can be used where it lies, if the blocks keep to its
// rows. That pays unless the rows are short.
void FusedLoop::ChooseRows(const Fusion& fusion) {
  constexpr int64_t kShortestRow = 128, kVector = 16;
  for (const Instruction& instruction : fusion.instructions) {
    if (instruction.kind != Instruction::Kind::kLoad &&
        instruction.kind != Instruction::Kind::kStore)
      continue;
    if (const int64_t length = DenseLength(fusion.views[instruction.view]);
        length >= kShortestRow)
      row_size_ = std::min(row_size_, length);
  }
  if (row_size_ == size_) return;
  const int64_t blocks = DivideUp(row_size_, kBlockSize);
  block_size_ = DivideUp(DivideUp(row_size_, blocks), kVector) * kVector;
}

bool FusedLoop::LiesInBlocks(const View& view) const {
  return view.IsContiguous() || DenseLength(view) % row_size_ == 0;
}

std::vector<Stretch> FusedLoop::WriteMachineCode(Fusion& fusion) {
  // For less, writing the code would take longer than many runs.
  constexpr int64_t kLeastSize = 1024;
  if (size_ < kLeastSize) return {};
  std::vector<Stretch> stretches = GatherStretches(
      fusion, machine_code::HasVectorCode, machine_code::kLongestStretch);
  if (stretches.empty()) return {};
  code_ = machine_code::Assemble(fusion, stretches, UniformValues(fusion));
  stretches.resize(code_.functions.size());
  return stretches;
}

void FusedLoop::AddActions(const Fusion& fusion, Span<Stretch> stretches,
                           Span<uint32_t> slots) {
  using enum Instruction::Kind;
  const std::vector<Instruction>& instructions = fusion.instructions;
  // For each value, its last use, and a store that it can be computed into.
  std::vector<uint32_t> last_use(num_values_), store_of(num_values_);
  size_t widest = 1;
  for (uint32_t i = 0; i < num_values_; ++i) {
    const auto& [kind, dtype, operation, operands, view] = instructions[i];
    widest = std::max(widest, SizeOf(dtype));
    for (const uint32_t operand : operands) last_use[operand] = i;
    if (kind == kStore && instructions[operands[0]].kind == kCompute &&
        LiesInBlocks(fusion.views[view]))
      store_of[operands[0]] = i;
  }

  constexpr size_t kNoRegister = std::numeric_limits<size_t>::max();
  const Mask is_uniform = UniformValues(fusion);
  std::vector<size_t> register_of(num_values_, kNoRegister), free;
  const auto new_register = [&] {
    return std::exchange(
        register_bytes_,
        register_bytes_ + InWholeLines(std::min(size_, kBlockSize) * widest));
  };
  const auto any_register = [&](uint32_t value) {
    if (free.empty()) free.push_back(new_register());
    register_of[value] = free.back();
    free.pop_back();
    return register_of[value];
  };
  const auto add_access = [&](const Instruction& instruction) -> uint32_t {
    const View& view = fusion.views[instruction.view];
    accesses_.emplace_back(view, slots[view.storage],
                           SizeOf(instruction.dtype));
    return accesses_.size() - 1;
  };

  const auto free_operands = [&](uint32_t user) {
    for (const uint32_t operand : instructions[user].operands) {
      if (last_use[operand] == user && register_of[operand] != kNoRegister)
        free.push_back(std::exchange(register_of[operand], kNoRegister));
    }
  };
  const auto add_result = [&](uint32_t i) -> Action& {
    return actions_.emplace_back(
        store_of[i]
            ? Action{Action::Kind::kComputeInto,
                     i,
                     {},
                     add_access(instructions[store_of[i]])}
            : Action{Action::Kind::kCompute, i, {}, 0, any_register(i)});
  };

  size_t next_stretch = 0;
  for (uint32_t i = 0; i < num_values_; ++i) {
    if (next_stretch < stretches.size() && stretches[next_stretch].begin == i) {
      const auto& [begin, end, is_result] = stretches[next_stretch];
      for (i = begin; i < end; ++i) {
        if (is_result[i - begin]) add_result(i);
      }
      actions_.push_back({Action::Kind::kRun, begin, {}, 0, next_stretch++});
      for (i = begin; i < end; ++i) free_operands(i);
      i = end - 1;
      continue;
    }
    const Instruction& instruction = instructions[i];
    const auto& [kind, dtype, operation, operands, view] = instruction;
    if (kind == kLoad && LiesInBlocks(fusion.views[view])) {
      actions_.push_back(
          {Action::Kind::kPoint, i, {}, add_access(instruction)});
    } else if (kind == kLoad) {
      const bool is_once = is_uniform[i];
      (is_once ? prologue_ : actions_)
          .push_back({Action::Kind::kLoad,
                      i,
                      {},
                      add_access(instruction),
                      is_once ? new_register() : any_register(i),
                      nullptr,
                      FindLoadKernel(SizeOf(dtype))});
    } else if (kind == kCompute) {
      Action& action = add_result(i);
      std::ranges::copy(operands, action.operands.begin());
      action.map = FindMapKernel(operation->opcode,
                                 instructions[operands[0]].dtype, dtype);
      if (const auto* power = std::get_if<PowerParams>(&operation->params))
        action.exponent = power->exponent;
    } else if (kind == kReduce) {
      const View& totals = fusion.views[view];
      int64_t size = 1;
      for (size_t axis = 0; axis < totals.shape.size(); ++axis)
        size += (totals.shape[axis] - 1) * totals.strides[axis];
      actions_.push_back({Action::Kind::kReduce,
                          operands[0],
                          {},
                          add_access(instruction),
                          reductions_.size(),
                          nullptr,
                          FindReduceKernel(operation->opcode, dtype)});
      reductions_.push_back(
          {operation->opcode, dtype, TotalDType(operation->opcode, dtype),
           slots[totals.storage], size,
           /*is_shared=*/!totals.strides.empty() && totals.strides[0] == 0});
    } else if (store_of[operands[0]] != i) {
      actions_.push_back({Action::Kind::kStore,
                          operands[0],
                          {},
                          add_access(instruction),
                          0,
                          nullptr,
                          FindStoreKernel(SizeOf(dtype))});
    }
    free_operands(i);
  }
}

// A chunk is worth another thread if it takes some tens of microseconds.
void FusedLoop::ChooseChunks(const Fusion& fusion) {
  constexpr int64_t kWorkOfChunk = 1 << 17, kMostChunks = 64;
  int64_t wanted = std::min(
      size_ * std::ssize(fusion.instructions) / kWorkOfChunk, kMostChunks);
  int64_t unit = row_size_ < size_ ? row_size_ : kBlockSize;
  for (const Reduction& reduction : reductions_) {
    // Each chunk has totals of its own: a copy, or those of whole rows.
    if (reduction.is_shared) {
      wanted = std::min(wanted, size_ / reduction.size / 16);
    } else if (size_ > 1) {
      unit = size_ / fusion.shape[0];
    }
  }
  if (wanted <= 1) return;
  wanted -= wanted % 2;  // So that two threads split each array alike.
  chunk_size_ = DivideUp(DivideUp(size_, wanted), unit) * unit;
  num_chunks_ = DivideUp(size_, chunk_size_);
}

// The processor fetches ahead only while an action is reading that array, so in
// a long fusion it would wait for memory in one action, and leave it idle in
// the rest.
void FusedLoop::ChooseStreams() {
  constexpr int64_t kFitsInCache = 1 << 17;
  constexpr size_t kLeastActionsForStream = 4;
  if (size_ <= kFitsInCache || row_size_ < size_) return;
  for (const Action& action : actions_) {
    if (action.kind == Action::Kind::kPoint ||
        action.kind == Action::Kind::kComputeInto)
      streams_.push_back(action.access);
  }
  if (actions_.size() < kLeastActionsForStream * streams_.size())
    streams_.clear();
}

void FusedLoop::Prefetch(std::byte* const* memory, int64_t start,
                         int64_t count) const {
  for (const uint32_t stream : streams_) {
    const Access& access = accesses_[stream];
    const std::byte* first =
        memory[access.slot] + (access.offset + start) * access.element_size;
    for (size_t i = 0; i < count * access.element_size; i += kCacheLine)
      __builtin_prefetch(first + i, 0, 2);
  }
}

void FusedLoop::Run(std::byte* const* memory) const {
  if (num_chunks_ == 1 && reductions_.empty())
    return RunChunk(0, memory, nullptr);
  thread_local Scratch scratch;
  std::byte* totals = scratch.AtLeast(total_bytes_);
  for (const Reduction& reduction : reductions_)
    Start(reduction, totals + reduction.offset);
  ShareOut(num_chunks_,
           [&](int64_t chunk) { RunChunk(chunk, memory, totals); });
  for (const Reduction& reduction : reductions_)
    Finish(reduction, totals + reduction.offset, memory[reduction.slot]);
}

void FusedLoop::RunChunk(int64_t chunk, std::byte* const* memory,
                         std::byte* totals) const {
  thread_local Scratch scratch;
  std::byte* registers =
      scratch.AtLeast(register_bytes_ + num_values_ * sizeof(std::byte*));
  auto** values = reinterpret_cast<std::byte**>(registers + register_bytes_);

  const auto perform = [&](const Action& action, int64_t start, int64_t count) {
    using enum Action::Kind;
    if (action.kind == kRun)
      return code_.functions[action.place](values, count);
    std::byte*& block = values[action.value];
    if (action.kind == kCompute || action.kind == kLoad)
      block = registers + action.place;
    if (action.kind != kCompute) {
      const Access& access = accesses_[action.access];
      if (action.kind == kPoint || action.kind == kComputeInto) {
        block = memory[access.slot] +
                access.PositionOf(start) * access.element_size;
      } else if (action.kind == kReduce) {
        const Reduction& reduction = reductions_[action.place];
        const size_t width = SizeOf(reduction.total_dtype),
                     own = reduction.is_shared
                               ? chunk * InWholeLines(reduction.size * width)
                               : 0;
        access.Walk(action.rows, totals + reduction.offset + own, width, block,
                    start, count);
      } else {
        access.Walk(action.rows, memory[access.slot], access.element_size,
                    block, start, count);
      }
    }
    if (action.map) {
      const auto [x, y, z] = action.operands;
      action.map(block, values[x], values[y], values[z], count,
                 action.exponent);
    }
  };

  const int64_t end = std::min(size_, (chunk + 1) * chunk_size_);
  const int64_t share =
      streams_.empty() ? 0 : DivideUp(kBlockSize, actions_.size());
  for (const Action& action : prologue_) {
    const Access& scalar = accesses_[action.access];
    values[action.value] = registers + action.place;
    action.rows(memory[scalar.slot] + scalar.offset * scalar.element_size,
                values[action.value], {1, 0, std::min(size_, kBlockSize), 0});
  }
  int64_t start = chunk * chunk_size_;
  for (int64_t row_end = 0, count = 0; start < end; start += count) {
    if (start >= row_end) row_end = (start / row_size_ + 1) * row_size_;
    count = std::min(std::min(end, row_end) - start, block_size_);
    // Each action fetches a share of the next block.
    int64_t fetched = start + kBlockSize;
    const int64_t to_fetch =
        streams_.empty() ? 0 : std::min(end, fetched + kBlockSize);
    for (const Action& action : actions_) {
      if (fetched < to_fetch) {
        Prefetch(memory, fetched, std::min(share, to_fetch - fetched));
        fetched += share;
      }
      perform(action, start, count);
    }
  }
}

void FusedLoop::Start(const Reduction& reduction, std::byte* totals) const {
  const size_t width = SizeOf(reduction.total_dtype);
  const size_t bytes = InWholeLines(reduction.size * width) *
                       (reduction.is_shared ? num_chunks_ : 1);
  if (reduction.opcode == Opcode::kReduceSum) {
    std::memset(totals, 0, bytes);
    return;
  }
  // Conversion to an integer saturates, so an infinity gives its extreme.
  Scalar(reduction.opcode == Opcode::kReduceMax ? -INFINITY : INFINITY)
      .Store(reduction.dtype, totals);
  FindLoadKernel(width)(totals, totals + width,
                        {1, 0, static_cast<int64_t>(bytes / width) - 1, 0});
}

void FusedLoop::Finish(const Reduction& reduction, std::byte* totals,
                       std::byte* result) const {
  const size_t width = SizeOf(reduction.total_dtype);
  for (int64_t chunk = 1; reduction.is_shared && chunk < num_chunks_; ++chunk) {
    FindReduceKernel(reduction.opcode, reduction.total_dtype)(
        totals, totals + chunk * InWholeLines(reduction.size * width),
        {1, 0, reduction.size, 1});
  }
  FindMapKernel(Opcode::kConvertElementType, reduction.total_dtype,
                reduction.dtype)(result, totals, nullptr, nullptr,
                                 reduction.size, 0);
}

}  // namespace tracespec::cpu
