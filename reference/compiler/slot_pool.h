// Lets values whose lives do not overlap share a buffer.

#ifndef REFERENCE_COMPILER_SLOT_POOL_H_
#define REFERENCE_COMPILER_SLOT_POOL_H_

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <vector>

namespace tracespec {

// Sizes within a factor of two share a slot, which grows to the largest.
class SlotPool {
 public:
  // Returns a slot that has been released, or else `new_slot`.
  size_t Take(size_t bytes, size_t new_slot) {
    std::vector<size_t>& free = free_by_size_[std::bit_width(bytes)];
    const size_t slot = free.empty() ? new_slot : free.back();
    if (!free.empty()) free.pop_back();
    bytes_[slot] = std::max(bytes_[slot], bytes);
    return slot;
  }

  void Release(size_t slot) {
    free_by_size_[std::bit_width(bytes_[slot])].push_back(slot);
  }

  // By slot.
  const std::map<size_t, size_t>& bytes() const { return bytes_; }

 private:
  std::map<size_t, size_t> bytes_;
  std::map<size_t, std::vector<size_t>> free_by_size_;
};

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_SLOT_POOL_H_
