#include "reference/backends/cpu/thread_pool.h"

#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cpu {
namespace {

// It lasts for the process, as its thread does.
class Worker {
 public:
  Worker() {
    std::thread([this] { Serve(); }).detach();
  }

  void Start(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    job_ = std::move(job);
    changed_.notify_one();
  }

  void Wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !job_; });
  }

 private:
  [[noreturn]] void Serve() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [&] { return static_cast<bool>(job_); });
      lock.unlock();
      job_();
      lock.lock();
      job_ = nullptr;
      changed_.notify_one();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> job_;
};

// Callers take workers out and put them back, so two launches never share one.
class Pool {
 public:
  std::vector<Worker*> Take(size_t count) {
    const std::scoped_lock lock(mutex_);
    try {
      while (idle_.size() < count) idle_.push_back(new Worker);
    } catch (const std::system_error& error) {
      throw MemoryError(
          Format("there is no room for a thread for each of {} devices: {}",
                 count + 1, error.what()));
    }
    std::vector<Worker*> taken(idle_.end() - count, idle_.end());
    idle_.resize(idle_.size() - count);
    return taken;
  }

  void Return(const std::vector<Worker*>& workers) {
    const std::scoped_lock lock(mutex_);
    idle_.insert(idle_.end(), workers.begin(), workers.end());
  }

 private:
  std::mutex mutex_;
  std::vector<Worker*> idle_;
};

}  // namespace

void RunConcurrently(int64_t count, const std::function<void(int64_t)>& task) {
  static auto* const pool = new Pool;
  const std::vector<Worker*> workers = pool->Take(count - 1);
  for (int64_t i = 1; i < count; ++i)
    workers[i - 1]->Start([&task, i, inherited = Context().ForHelperThread()] {
      Context() = inherited;
      task(i);
    });
  task(0);
  for (Worker* worker : workers) worker->Wait();
  pool->Return(workers);
}

}  // namespace tracespec::cpu
