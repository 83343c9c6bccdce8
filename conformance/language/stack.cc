#include "conformance/language/stack.h"

#include <pthread.h>

#include <cstddef>
#include <cstdint>
#include <exception>

#include "reference/core/error.h"

namespace tracespec::language {
namespace {

// Only the pages that are touched take memory.
constexpr size_t kLargeStackBytes = size_t{256} << 20;

struct Job {
  const std::function<void()>& body;
  std::exception_ptr failure;
};

void* RunJob(void* address) {
  Job& job = *static_cast<Job*>(address);
  try {
    job.body();
  } catch (...) {
    job.failure = std::current_exception();
  }
  return nullptr;
}

// The last quarter of the stack is left for the code between two checks.
uintptr_t FindLowestSafeAddress() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 1;
  void* bottom = nullptr;
  size_t size = 0;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  return reinterpret_cast<uintptr_t>(bottom) + size / 4;
}

}  // namespace

void RunOnLargeStack(const std::function<void()>& body) {
  Job job{body};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kLargeStackBytes);
  pthread_t thread;
  const bool started = pthread_create(&thread, &attributes, RunJob, &job) == 0;
  pthread_attr_destroy(&attributes);
  // Under a tight memory cap this stack will do: CheckStackRoom guards it too.
  if (!started) return body();
  pthread_join(thread, nullptr);
  if (job.failure) std::rethrow_exception(job.failure);
}

void CheckStackRoom() {
  static constinit thread_local uintptr_t lowest_safe = 0;
  if (lowest_safe == 0) lowest_safe = FindLowestSafeAddress();
  if (reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) < lowest_safe) {
    throw RecursionError("maximum recursion depth exceeded: the stack is full");
  }
}

}  // namespace tracespec::language
