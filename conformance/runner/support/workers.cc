#include "conformance/runner/support/workers.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace tracespec::runner {

void ShareTasks(size_t count, int jobs,
                const std::function<void(size_t, int)>& work,
                const std::function<void(size_t)>& finish) {
  std::mutex mutex;
  size_t started = 0, finished = 0;
  std::vector<bool> is_done(count);
  std::exception_ptr failure;
  const auto take_tasks = [&](int thread) {
    std::unique_lock lock(mutex);
    try {
      while (started < count && !failure) {
        const size_t task = started++;
        lock.unlock();
        work(task, thread);
        lock.lock();
        is_done[task] = true;
        while (finished < count && is_done[finished] && !failure)
          finish(finished++);
      }
    } catch (...) {
      if (!lock) lock.lock();
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (int thread = 1; thread < std::min<int64_t>(jobs, count); ++thread) {
      threads.emplace_back(take_tasks, thread);
    }
    take_tasks(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tracespec::runner
