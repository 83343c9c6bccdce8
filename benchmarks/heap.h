// What a piece of code asks of the heap. Linking this replaces operator new.

#ifndef BENCHMARKS_HEAP_H_
#define BENCHMARKS_HEAP_H_

#include <cstdint>
#include <functional>

namespace tracespec::benchmarks {

struct HeapUse {
  int64_t allocations = 0;
  // The most that it held at one time, with the allocator's rounding.
  int64_t peak_bytes = 0;
};

// It sees the calling thread alone. Objects that would be recycled count too.
HeapUse MeasureHeap(const std::function<void()>& run);

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_HEAP_H_
