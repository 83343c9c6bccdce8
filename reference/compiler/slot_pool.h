// Lets values whose lives do not overlap share a buffer.

#ifndef REFERENCE_COMPILER_SLOT_POOL_H_
#define REFERENCE_COMPILER_SLOT_POOL_H_

#include <algorithm>
#include <bit>
#include <cstddef>
#include <unordered_map>
#include <vector>

namespace tracespec {

// Numbers its slots from 0. Sizes within a factor of two share a slot, which
// grows to the largest.
class SlotPool {
 public:
  size_t Take(size_t bytes) {
    std::vector<size_t>& free = free_by_size_[std::bit_width(bytes)];
    if (free.empty()) {
      bytes_.push_back(bytes);
      return bytes_.size() - 1;
    }
    const size_t slot = free.back();
    free.pop_back();
    bytes_[slot] = std::max(bytes_[slot], bytes);
    return slot;
  }

  void Release(size_t slot) {
    free_by_size_[std::bit_width(bytes_[slot])].push_back(slot);
  }

  // By slot.
  const std::vector<size_t>& bytes() const { return bytes_; }

 private:
  std::vector<size_t> bytes_;
  std::unordered_map<size_t, std::vector<size_t>> free_by_size_;
};

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_SLOT_POOL_H_
