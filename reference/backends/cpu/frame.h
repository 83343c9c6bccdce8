// The buffers of one run of a compiled plan.

#ifndef REFERENCE_BACKENDS_CPU_FRAME_H_
#define REFERENCE_BACKENDS_CPU_FRAME_H_

#include <cstddef>
#include <utility>
#include <vector>

#include "reference/core/array.h"

namespace tracespec::cpu {

// Whether nothing else would see a change of its numbers.
inline bool IsWritable(const Array& x) {
  return !x.is_null() && x.node()->kind() == ArrayNode::Kind::kBuffer &&
         x.buffer()->is_unshared();
}

// A slot keeps its buffer for the next value that comes to it, unless that
// buffer has got out: then someone else holds it too, and the slot takes a new
// one.
class Frame {
 public:
  explicit Frame(size_t num_slots) : arrays_(num_slots), memory_(num_slots) {}

  std::byte* const* memory() const { return memory_.data(); }
  const Array& array(uint32_t slot) const { return arrays_[slot]; }

  // An array that is held in blocks is put together only if it `is_read`.
  void Put(uint32_t slot, Array value, bool is_read) {
    memory_[slot] =
        is_read ? const_cast<std::byte*>(value.buffer()->data()) : nullptr;
    arrays_[slot] = std::move(value);
  }
  void Clear(uint32_t slot) { Put(slot, {}, false); }
  // Makes the slot stand for a part of its array.
  void PointAt(uint32_t slot, std::byte* part) { memory_[slot] = part; }
  void Swap(uint32_t one, uint32_t other) {
    std::swap(arrays_[one], arrays_[other]);
    std::swap(memory_[one], memory_[other]);
  }
  void Share(uint32_t from, uint32_t to) {
    arrays_[to] = arrays_[from];
    memory_[to] = memory_[from];
  }

  bool IsWritable(uint32_t slot) const {
    return cpu::IsWritable(arrays_[slot]);
  }
  void MakeWritable(uint32_t slot, const Type& type) {
    const bool fits =
        IsWritable(slot) && BytesOf(arrays_[slot].type()) >= BytesOf(type);
    Put(slot, fits ? std::move(arrays_[slot]) : Array(MakeRc<Buffer>(type)),
        true);
  }

  std::byte* Address(uint32_t slot) {
    if (!memory_[slot]) Put(slot, std::move(arrays_[slot]), true);
    return memory_[slot];
  }

  // The elements from `offset` on, as an array of `type`.
  Array Get(uint32_t slot, int64_t offset, const Type& type) {
    const Array& held = arrays_[slot];
    if (!type->is_array() || held.type() == type) return held;
    const std::byte* first = Address(slot) + offset * SizeOf(type.dtype());
    return Array(
        MakeRc<Buffer>(type, *held.buffer(), first - held.buffer()->data()));
  }

 private:
  std::vector<Array> arrays_;
  std::vector<std::byte*> memory_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_FRAME_H_
