#include "reference/compiler/slots.h"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "reference/compiler/slot_pool.h"

namespace tracespec {
namespace {

constexpr size_t kForever = std::numeric_limits<size_t>::max();

// Those that it reads or writes.
std::vector<StorageId> StoragesOf(const Step& step) {
  std::vector<StorageId> storages(step.makes.begin(), step.makes.end());
  const auto add = [&](Span<View> views) {
    for (const View& view : views) storages.push_back(view.storage);
  };
  if (const auto* fusion = std::get_if<Fusion>(&step.work)) add(fusion->views);
  if (const auto* product = std::get_if<Product>(&step.work))
    add({product->left, product->right});
  if (const auto* indexing = std::get_if<Indexing>(&step.work))
    add(indexing->operands);
  if (const auto* call = std::get_if<Call>(&step.work)) {
    add(call->operands);
    for (uint32_t i = 0; i < call->equation->num_results; ++i)
      storages.push_back(call->first_result + i);
  }
  return storages;
}

}  // namespace

Slots::Slots(const Schedule& schedule)
    : of_storage(schedule.storages.size()),
      released(schedule.steps.size()),
      handed_over(schedule.steps.size()),
      may_update_in_place(schedule.steps.size()) {
  std::vector<size_t> last_use(of_storage.size());
  for (size_t i = 0; i < schedule.steps.size(); ++i) {
    for (const StorageId storage : StoragesOf(schedule.steps[i]))
      last_use[storage] = i;
  }
  for (const View& output : schedule.outputs)
    last_use[output.storage] = kForever;

  enum class Role : uint8_t { kGiven, kCallResult, kTemporary };
  std::vector<Role> roles(of_storage.size(), Role::kGiven);
  const auto add_slot = [&](StorageId storage, bool is_borrowed) {
    of_storage[storage] = is_read.size();
    is_read.push_back(false);
    if (is_borrowed) borrowed.push_back(of_storage[storage]);
  };
  for (StorageId input = 0; input < schedule.program->inputs.size(); ++input)
    add_slot(input, true);
  for (const auto& [storage, value] : schedule.constants) {
    add_slot(storage, false);
    last_use[storage] = kForever;
  }

  SlotPool pool;
  std::unordered_set<StorageId> updated;
  for (size_t i = 0; i < schedule.steps.size(); ++i) {
    const Step& step = schedule.steps[i];
    for (const StorageId storage : step.makes) {
      if (last_use[storage] == kForever) {
        add_slot(storage, true);
        continue;
      }
      roles[storage] = Role::kTemporary;
      of_storage[storage] =
          pool.Take(BytesOf(schedule.storages[storage]), is_read.size());
      if (of_storage[storage] == is_read.size()) add_slot(storage, false);
    }
    const auto* call = std::get_if<Call>(&step.work);
    for (uint32_t j = 0; call && j < call->equation->num_results; ++j) {
      add_slot(call->first_result + j, true);
      roles[call->first_result + j] = Role::kCallResult;
    }

    const auto* indexing = std::get_if<Indexing>(&step.work);
    if (indexing && indexing->operation->opcode != Opcode::kGather) {
      updated.insert(indexing->result);
      const View& operand = indexing->operands[0];
      may_update_in_place[i] =
          last_use[operand.storage] == i &&
          operand.size() == schedule.storages[operand.storage].size() &&
          std::ranges::count(indexing->operands, operand.storage,
                             &View::storage) == 1;
    }

    if (call && !call->equation->primitive->programs().empty()) {
      for (const View& operand : call->operands) {
        // Any other temporary costs as much to compute as to copy, and keeps
        // its buffer.
        const StorageId storage = operand.storage;
        if (last_use[storage] == i &&
            IsCostlyToCopy(schedule.storages[storage]) &&
            (roles[storage] != Role::kTemporary || updated.contains(storage)))
          handed_over[i].push_back(of_storage[storage]);
      }
    }

    for (const StorageId storage : StoragesOf(step)) {
      if (!call) is_read[of_storage[storage]] = true;
      if (last_use[storage] != i) continue;
      last_use[storage] = kForever;  // A step may list it again.
      if (roles[storage] == Role::kCallResult)
        released[i].push_back(of_storage[storage]);
      if (roles[storage] == Role::kTemporary) pool.Release(of_storage[storage]);
    }
  }
  for (const auto& [slot, bytes] : pool.bytes()) kept_bytes += bytes;
}

}  // namespace tracespec
