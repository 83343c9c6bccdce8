// Room for the arguments or the variables of one call.

#ifndef CONFORMANCE_LANGUAGE_VALUE_BUFFER_H_
#define CONFORMANCE_LANGUAGE_VALUE_BUFFER_H_

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

// A fixed number of values, all absent at first. A few take no allocation.
class ValueBuffer {
 public:
  explicit ValueBuffer(size_t size) {
    if (size > few_.size()) many_.resize(size);
    values_ = {many_.empty() ? few_.data() : many_.data(), size};
    for (Value& value : values_) value = Value::Absent();
  }
  ValueBuffer(const ValueBuffer&) = delete;
  ValueBuffer& operator=(const ValueBuffer&) = delete;

  Value& operator[](size_t index) const { return values_[index]; }
  std::span<Value> values() const { return values_; }

 private:
  std::array<Value, 6> few_;
  std::vector<Value> many_;
  std::span<Value> values_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_VALUE_BUFFER_H_
