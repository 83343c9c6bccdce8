// Threads that are kept between calls, and sleep while they are idle.

#ifndef REFERENCE_BACKENDS_CPU_THREAD_POOL_H_
#define REFERENCE_BACKENDS_CPU_THREAD_POOL_H_

#include <cstdint>
#include <functional>

namespace tracespec::cpu {

// Runs task(0), ..., task(count - 1) and waits for them. Each has a thread of
// its own, so they may wait for each other. A task must not throw.
void RunConcurrently(int64_t count, const std::function<void(int64_t)>& task);

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_THREAD_POOL_H_
