#include "benchmarks/heap.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "reference/base/recycling.h"

namespace tracespec::benchmarks {
namespace {

struct Meter {
  Meter() { current = this; }
  ~Meter() { current = nullptr; }

  static inline constinit thread_local Meter* current = nullptr;
  HeapUse use;
  int64_t held = 0;
};

void* Allocate(size_t size) {
  void* memory = std::malloc(size == 0 ? 1 : size);
  if (Meter* meter = Meter::current) [[unlikely]] {
    ++meter->use.allocations;
    meter->held += malloc_usable_size(memory);
    meter->use.peak_bytes = std::max(meter->use.peak_bytes, meter->held);
  }
  return memory;
}

void* AllocateOrThrow(size_t size) {
  if (void* memory = Allocate(size)) return memory;
  throw std::bad_alloc();
}

void Free(void* memory) {
  if (Meter* meter = Meter::current) [[unlikely]]
    meter->held -= malloc_usable_size(memory);
  std::free(memory);
}

}  // namespace

HeapUse MeasureHeap(const std::function<void()>& run) {
  const internal::RecyclingPause pause;
  Meter meter;
  run();
  return meter.use;
}

}  // namespace tracespec::benchmarks

namespace heap = tracespec::benchmarks;

// The forms for arrays call these.
void* operator new(size_t size) { return heap::AllocateOrThrow(size); }
void* operator new(size_t size, const std::nothrow_t&) noexcept {
  return heap::Allocate(size);
}
void operator delete(void* memory) noexcept { heap::Free(memory); }
void operator delete(void* memory, size_t) noexcept { heap::Free(memory); }
