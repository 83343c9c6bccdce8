#include "reference/backends/cpu/team.h"

#include <sched.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <mutex>
#include <system_error>
#include <thread>

namespace tracespec::cpu {
namespace {

constinit std::atomic<int64_t> busy_cores = 0;

// Each thread starts on a share of its own, and then helps with the others'. So
// from one job to the next, a part of an array stays in the same core's cache.
struct Job {
  static constexpr int64_t kMostShares = 16;
  struct alignas(64) Share {
    std::atomic<int64_t> taken = 0;
  };

  void Help(int64_t thread) {
    const int64_t num_shares = std::min(num_helpers + 1, kMostShares);
    for (int64_t turn = 0; turn < num_shares; ++turn) {
      const int64_t share = (thread + turn) % num_shares,
                    first = count * share / num_shares,
                    end = count * (share + 1) / num_shares;
      for (int64_t i; (i = first + shares[share].taken++) < end;)
        task(context, i);
    }
  }

  void (*task)(const void*, int64_t);
  const void* context;
  int64_t count;
  int64_t num_helpers;
  std::array<Share, kMostShares> shares;
};

// It lasts for the process, as its threads do.
class Team {
 public:
  Team() {
    for (int64_t i = 0; i + 1 < NumCores(); ++i) {
      try {
        std::thread([this, i] { Serve(i); }).detach();
      } catch (const std::system_error&) {
        break;  // Under a memory cap, those that have started do the work.
      }
    }
  }

  void Run(Job& job) {
    const std::unique_lock in_use(in_use_, std::try_to_lock);
    if (!in_use) return job.Help(0);
    job_ = &job;
    ++round_;
    round_.notify_all();
    job.Help(0);
    job_ = nullptr;
    while (num_helping_ != 0) std::this_thread::yield();
  }

 private:
  [[noreturn]] void Serve(int64_t index) {
    // Steps follow one another sooner than a sleeping thread wakes.
    constexpr std::chrono::microseconds kPatience(100);
    for (uint32_t seen = 0;; seen = round_) {
      ++num_helping_;
      if (Job* job = job_; job && index < job->num_helpers)
        job->Help(index + 1);
      --num_helping_;
      const auto deadline = std::chrono::steady_clock::now() + kPatience;
      while (round_ == seen && std::chrono::steady_clock::now() < deadline)
        std::this_thread::yield();
      round_.wait(seen);
    }
  }

  std::mutex in_use_;
  std::atomic<Job*> job_ = nullptr;
  std::atomic<uint32_t> round_ = 0;
  std::atomic<int64_t> num_helping_ = 0;
};

}  // namespace

int64_t NumCores() {
  static const int64_t kCount = []() -> int64_t {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
      return CPU_COUNT(&allowed);
    return std::max(std::thread::hardware_concurrency(), 1U);
  }();
  return kCount;
}

void ShareOut(int64_t count, void (*task)(const void*, int64_t),
              const void* context) {
  Job job = {
      task, context, count,
      std::max<int64_t>(std::min(NumCores() - busy_cores, count) - 1, 0)};
  if (job.num_helpers == 0) return job.Help(0);
  static auto* const team = new Team;
  team->Run(job);
}

BusyCores::BusyCores(int64_t count) : count_(count) { busy_cores += count; }
BusyCores::~BusyCores() { busy_cores -= count_; }

}  // namespace tracespec::cpu
