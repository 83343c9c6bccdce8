// A speed trick for operations of two operands.

#ifndef REFERENCE_PRIMITIVES_BORROWED_PAIR_H_
#define REFERENCE_PRIMITIVES_BORROWED_PAIR_H_

#include <cstddef>
#include <cstring>

#include "reference/core/array.h"

namespace tracespec {

// Two handles side by side that own nothing. Counting copies of them would be a
// tenth of the cost of an operation.
class BorrowedPair {
 public:
  BorrowedPair(const Array& x, const Array& y) {
    std::memcpy(bytes_, static_cast<const void*>(&x), sizeof(Array));
    std::memcpy(bytes_ + sizeof(Array), static_cast<const void*>(&y),
                sizeof(Array));
  }

  ArraySpan span() const { return {reinterpret_cast<const Array*>(bytes_), 2}; }

 private:
  alignas(Array) std::byte bytes_[2 * sizeof(Array)];
};

}  // namespace tracespec

#endif  // REFERENCE_PRIMITIVES_BORROWED_PAIR_H_
