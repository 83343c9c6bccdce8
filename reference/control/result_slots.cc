#include "reference/control/result_slots.h"

#include "reference/interpreters/lowering.h"

namespace tracespec {

void ResultSlots::AddBranch(const Types& values, bool reuses) {
  std::vector<size_t>& own = slots_of_branch_.emplace_back();
  std::unordered_map<Type, size_t, HashOfType> taken;
  for (const Type& type : values) {
    std::vector<size_t>& slots = slots_of_type_[type];
    const size_t next = reuses ? taken[type]++ : slots.size();
    if (next == slots.size()) {
      slots.push_back(types_.size());
      types_.push_back(type);
    }
    own.push_back(slots[next]);
  }
}

Arrays ResultSlots::Fill(size_t branch, ArraySpan own) const {
  Arrays all(types_.size());
  for (size_t i = 0; i < own.size(); ++i)
    all[slots_of_branch_[branch][i]] = own[i];
  for (size_t slot = 0; slot < all.size(); ++slot) {
    if (all[slot].is_null()) all[slot] = Placeholder(types_[slot]);
  }
  return all;
}

Arrays ResultSlots::Pick(size_t branch, ArraySpan all) const {
  Arrays own;
  for (const size_t slot : slots_of_branch_[branch]) own.push_back(all[slot]);
  return own;
}

}  // namespace tracespec
