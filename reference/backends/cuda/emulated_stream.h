// A stream of an emulated GPU.

#ifndef REFERENCE_BACKENDS_CUDA_EMULATED_STREAM_H_
#define REFERENCE_BACKENDS_CUDA_EMULATED_STREAM_H_

#include <algorithm>
#include <cstring>
#include <deque>
#include <optional>
#include <set>
#include <utility>

#include "reference/backends/cuda/emulated_blas.h"
#include "reference/backends/cuda/emulated_solver.h"
#include "reference/backends/cuda/emulator.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/guarded_memory.h"
#include "reference/backends/cuda/host_kernels.h"
#include "reference/base/error.h"

namespace tracespec::cuda {

// As on a GPU, a fault shows at some later call, and at every one after that.
class Faults {
 public:
  void Plant(Kernel kernel) { planted_.insert(kernel); }
  void Run(Kernel kernel) { has_happened_ |= planted_.contains(kernel); }
  void Check() const {
    if (has_happened_)
      throw RuntimeError(
          "a kernel has faulted, as TRACESPEC_EMULATED_FAULT asks");
  }

 private:
  std::set<Kernel> planted_;
  bool has_happened_ = false;
};

// It does its work as late as it may. So a stream that fails to wait for
// another reads NaNs, or memory that has been freed.
class LazyStream final : public Stream {
 public:
  using Task = std::function<void()>;

  LazyStream(Gpus& gpus, int gpu, GuardedMemory& memory, Faults& faults)
      : Stream(gpus, gpu), memory_(memory), faults_(faults) {}

  // The number of pieces of work that it has been given.
  uint64_t position() const { return done_ + pending_.size(); }

  void Enqueue(Task work) {
    captured_ ? captured_->push_back(std::move(work))
              : pending_.push_back(std::move(work));
  }

  void RunUpTo(uint64_t position) {
    while (done_ < position) {
      const Task work = std::move(pending_.front());
      pending_.pop_front();
      ++done_;
      work();
    }
  }

  Address Allocate(size_t bytes) override {
    constexpr size_t kMostPendingWork = 1 << 10,
                     kMostPendingBytes = size_t{1} << 26;
    Require(!captured_, "a graph must not allocate");
    faults_.Check();
    ++Tally().allocations;
    fresh_bytes_ += bytes;
    if (pending_.size() > kMostPendingWork || fresh_bytes_ > kMostPendingBytes)
      Wait();
    return memory_.Allocate(gpu(), bytes);
  }

  void Free(Address address) noexcept override {
    Enqueue([=, this] { memory_.Free(address); });
  }

  void Upload(Address to, const void* from, size_t bytes) override {
    Require(!captured_, "a graph must not read the host's memory");
    Tally().uploaded_bytes += bytes;
    Enqueue(
        [=, this, copy = std::string(static_cast<const char*>(from), bytes)] {
          std::memcpy(At(to, bytes), copy.data(), bytes);
        });
  }

  void Download(void* to, Address from, size_t bytes) override {
    Wait();
    Tally().downloaded_bytes += bytes;
    std::memcpy(to, At(from, bytes), bytes);
  }

  void Copy(Address to, Address from, size_t bytes) override {
    CopyFromGpu(to, gpu(), from, bytes);
  }

  void CopyFromGpu(Address to, int other, Address from, size_t bytes) override {
    Require(to + bytes <= from || from + bytes <= to,
            "a copy must not overlap itself");
    EnqueueCounted([=, this] {
      Tally().copied_bytes += bytes;
      std::memcpy(At(to, bytes), memory_.At(other, from, bytes), bytes);
    });
  }

  void Launch(Kernel kernel, Grid grid, Span<int64_t> words) override {
    Require(grid.blocks > 0 && grid.threads > 0, "a launch must not be empty");
    Require(grid.blocks <= INT32_MAX && grid.threads <= 1024,
            "a grid has limits");
    Require(words.size_bytes() <= 32764, "a kernel's arguments have a limit");
    for (const int64_t word : words)
      Require(!memory_.IsForeign(gpu(), word),
              "a kernel must keep to its own GPU's memory");
    EnqueueCounted([=, this, copy = std::vector(words.begin(), words.end())] {
      const int64_t threads = int64_t{grid.blocks} * grid.threads;
      ++Tally().kernels;
      Tally().threads += threads;
      Tally().most_threads = std::max(Tally().most_threads, threads);
      faults_.Run(kernel);
      RunOnHost(kernel, grid, copy.data());
    });
  }

  void Gemm(const GemmCall& call) override {
    EnqueueCounted([=, this] {
      ++Tally().products;
      Tally().half_products += SizeOf(call.dtype) == 2;
      EmulateGemm(call, memory_, gpu());
    });
  }

  void Solve(const SolverCall& call) override {
    Require(!captured_, "a graph must not call cuSOLVER");
    ++Tally().solver_calls;
    Enqueue([=, this] { EmulateSolver(call, memory_, gpu()); });
  }

  std::unique_ptr<Graph> NewGraph() override {
    return std::make_unique<LazyGraph>(*this);
  }

  void Follow(Stream& other) noexcept override {
    auto& leader = static_cast<LazyStream&>(other);
    Enqueue(
        [&leader, position = leader.position()] { leader.RunUpTo(position); });
  }

  void Wait() override {
    Require(!captured_, "a graph must not wait");
    fresh_bytes_ = 0;
    RunUpTo(position());
    faults_.Check();
  }

 private:
  class LazyGraph final : public Graph {
   public:
    explicit LazyGraph(LazyStream& stream) : stream_(stream) {}

    void Record(const std::function<void()>& record) override {
      stream_.captured_.emplace();
      try {
        record();
      } catch (...) {
        stream_.captured_.reset();
        throw;
      }
      tasks_ = std::make_shared<std::vector<Task>>(
          *std::exchange(stream_.captured_, std::nullopt));
    }

    void Launch() override {
      ++Tally().graphs;
      stream_.Enqueue([tasks = tasks_] {
        for (const Task& task : *tasks) task();
      });
    }

   private:
    LazyStream& stream_;
    std::shared_ptr<std::vector<Task>> tasks_;
  };

  void EnqueueCounted(Task work) {
    Tally().outside_graphs += !captured_;
    Enqueue(std::move(work));
  }

  std::byte* At(Address address, size_t bytes) const {
    return memory_.At(gpu(), address, bytes);
  }

  GuardedMemory& memory_;
  Faults& faults_;
  std::deque<Task> pending_;
  uint64_t done_ = 0;
  size_t fresh_bytes_ = 0;  // Allocated since the last wait.
  std::optional<std::vector<Task>> captured_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_EMULATED_STREAM_H_
