#include "reference/compiler/stretches.h"

#include <algorithm>
#include <utility>

namespace tracespec {
namespace {

void Reorder(std::vector<Instruction>& instructions, Span<uint32_t> order) {
  std::vector<uint32_t> position(order.size());
  std::vector<Instruction> moved;
  for (const uint32_t old : order) {
    position[old] = moved.size();
    for (uint32_t& operand :
         moved.emplace_back(std::move(instructions[old])).operands)
      operand = position[operand];
  }
  instructions = std::move(moved);
}

void FindResults(Span<Instruction> instructions,
                 std::vector<Stretch>& stretches) {
  std::vector<uint32_t> last_use(instructions.size());
  for (uint32_t i = 0; i < instructions.size(); ++i) {
    for (const uint32_t operand : instructions[i].operands)
      last_use[operand] = i;
  }
  for (auto& [begin, end, is_result] : stretches) {
    for (uint32_t i = begin; i < end; ++i)
      is_result.push_back(last_use[i] >= end);
  }
}

}  // namespace

// While a stretch is open, any other instruction goes before it if it needs
// nothing of it, and otherwise waits. One that needs a waiting one closes it.
std::vector<Stretch> GatherStretches(Fusion& fusion,
                                     bool (*can_join)(const Instruction&),
                                     size_t longest) {
  enum class State : uint8_t { kPlaced, kOpen, kWaiting };
  const std::vector<Instruction>& instructions = fusion.instructions;
  std::vector<State> states(instructions.size(), State::kPlaced);
  std::vector<uint32_t> order, open, waiting;
  std::vector<Stretch> stretches;
  const auto close = [&] {
    const auto begin = static_cast<uint32_t>(order.size());
    if (open.size() > 1)
      stretches.push_back({begin, static_cast<uint32_t>(begin + open.size())});
    for (std::vector<uint32_t>* list : {&open, &waiting}) {
      for (const uint32_t i : std::exchange(*list, {}))
        states[order.emplace_back(i)] = State::kPlaced;
    }
  };
  for (uint32_t i = 0; i < instructions.size(); ++i) {
    const Instruction& instruction = instructions[i];
    State latest = State::kPlaced;
    for (const uint32_t operand : instruction.operands)
      latest = std::max(latest, states[operand]);
    if (can_join(instruction)) {
      if (latest == State::kWaiting || open.size() == longest ||
          (!open.empty() && instructions[open[0]].dtype != instruction.dtype))
        close();
      states[open.emplace_back(i)] = State::kOpen;
    } else if (latest == State::kPlaced) {
      order.push_back(i);
    } else {
      states[waiting.emplace_back(i)] = State::kWaiting;
    }
  }
  close();
  Reorder(fusion.instructions, order);
  FindResults(fusion.instructions, stretches);
  return stretches;
}

}  // namespace tracespec
