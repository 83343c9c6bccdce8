#include "reference/backends/cuda/segments.h"

#include <algorithm>
#include <map>
#include <set>

#include "reference/compiler/slot_pool.h"
#include "reference/ir/program.h"

namespace tracespec::cuda {
namespace {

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

std::vector<StorageId> StoragesOf(const Duplicate& duplicate) {
  return {duplicate.from, duplicate.to};
}

std::vector<StorageId> StoragesOf(const SolverStep& step) {
  std::vector<StorageId> storages = step.storages;
  storages.insert(storages.end(), step.pointed_at.begin(),
                  step.pointed_at.end());
  return storages;
}

std::vector<StorageId> StoragesOf(const Call& call) {
  std::vector<StorageId> storages;
  storages.reserve(call.operands.size());
  for (const View& operand : call.operands) storages.push_back(operand.storage);
  return storages;
}

// A Duplicate decides at run time where its storages lie.
std::set<StorageId> TemporariesOf(Span<Command> commands,
                                  const std::vector<bool>& is_made) {
  std::set<StorageId> temporaries;
  for (const Command& command : commands) {
    for (const StorageId storage : command.releases) {
      if (!is_made[storage]) temporaries.insert(storage);
    }
  }
  for (const Command& command : commands) {
    if (!std::holds_alternative<Duplicate>(command.work)) continue;
    for (const StorageId storage : command.uses) temporaries.erase(storage);
  }
  return temporaries;
}

void PlaceTemporaries(const Schedule& schedule, Span<Command> commands,
                      const std::set<StorageId>& temporaries,
                      Segment& segment) {
  const auto bytes_of = [&](StorageId storage) {
    constexpr size_t kAlignment = 256;
    return (BytesOf(schedule.storages[storage]) + kAlignment - 1) / kAlignment *
           kAlignment;
  };
  SlotPool pool;
  std::map<StorageId, size_t> slot_of;
  std::set<StorageId> others;
  for (const Command& command : commands) {
    for (const StorageId storage : command.uses) {
      if (!temporaries.contains(storage)) {
        others.insert(storage);
      } else if (!slot_of.contains(storage)) {
        slot_of[storage] = pool.Take(bytes_of(storage), pool.bytes().size());
      }
    }
    for (const StorageId storage : command.releases) {
      if (temporaries.contains(storage)) pool.Release(slot_of[storage]);
    }
  }
  std::vector<size_t> offsets;
  offsets.reserve(pool.bytes().size());
  for (const auto& [slot, bytes] : pool.bytes()) {
    offsets.push_back(segment.temporary_bytes);
    segment.temporary_bytes += bytes;
  }
  for (const auto& [storage, slot] : slot_of)
    segment.temporaries.emplace_back(storage, offsets[slot]);
  segment.others.assign(others.begin(), others.end());
}

}  // namespace

Command::Command(Work given)
    : work(std::move(given)),
      uses(std::visit([](const auto& each) { return StoragesOf(each); },
                      work)) {}

std::vector<Segment> SegmentsOf(const Schedule& schedule,
                                const std::vector<Command>& commands) {
  // Launching a graph costs about as much as two kernels.
  constexpr size_t kLeastInGraph = 3;
  std::vector<bool> is_made(schedule.storages.size());
  std::fill_n(is_made.begin(), schedule.program->inputs.size(), true);
  for (const auto& [storage, value] : schedule.constants)
    is_made[storage] = true;
  std::vector<Segment> segments;
  for (size_t begin = 0, end = 0; begin < commands.size(); begin = end) {
    const bool suits_graph = commands[begin].suits_graph();
    while (end < commands.size() && commands[end].suits_graph() == suits_graph)
      ++end;
    Segment& segment = segments.emplace_back(
        Segment{begin, end, suits_graph && end - begin >= kLeastInGraph});
    const auto own = Span<Command>(commands).subspan(begin, end - begin);
    if (segment.is_graph)
      PlaceTemporaries(schedule, own, TemporariesOf(own, is_made), segment);
    for (const Command& command : own) {
      for (const StorageId storage : command.uses) is_made[storage] = true;
      if (const auto* call = std::get_if<Call>(&command.work))
        std::fill_n(is_made.begin() + call->first_result,
                    call->equation->num_results, true);
    }
  }
  return segments;
}

}  // namespace tracespec::cuda
