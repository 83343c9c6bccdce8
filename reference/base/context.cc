#include "reference/base/context.h"

#include <atomic>

#include "reference/base/axis_scope.h"

namespace tracespec {

namespace {
std::atomic<uint64_t> cache_generation = 0;
}  // namespace

JitKey JitKey::Current() {
  return {CurrentConfig(), AxisScope::BoundAxes(),
          cache_generation.load(std::memory_order_relaxed)};
}

void clear_caches() { ++cache_generation; }

}  // namespace tracespec
