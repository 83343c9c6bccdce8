#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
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
namespace {

using Task = std::function<void()>;

Counts& Tally() { return TheEmulation().counts; }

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

template <typename T>
void AddTo(std::string& sums, const std::byte* terms) {
  for (size_t at = 0; at < sums.size(); at += sizeof(T)) {
    T sum, term;
    std::memcpy(&sum, &sums[at], sizeof(T));
    std::memcpy(&term, terms + at, sizeof(T));
    sum += term;
    std::memcpy(&sums[at], &sum, sizeof(T));
  }
}

// Fewer than the logical devices, so that both kinds of collective happen.
constexpr int kEmulatedGpus = 4;

// How many collectives a GPU has been given, and how many it has done.
struct Turns {
  int64_t given = 0, done = 0;
};

class EmulatedNccl final : public Communicators {
 public:
  EmulatedNccl(const GuardedMemory& memory, Span<Turns*> turns)
      : memory_(memory), turns_(turns.begin(), turns.end()) {
    ++Tally().connections;
  }

  // The first stream to get here brings the others along.
  void Exchange(const ExchangeCall& call) override {
    Require(!has_failed_, "a communicator that has failed must be aborted");
    has_failed_ = std::exchange(TheEmulation().fails_next_exchange, false);
    if (has_failed_) throw RuntimeError("a collective has failed, as asked");
    std::vector<Arrival> arrivals;
    for (const ExchangeCall::Rank& rank : call.ranks) {
      auto* stream = static_cast<LazyStream*>(rank.stream);
      Turns* turns = turns_[arrivals.size()];
      arrivals.push_back({stream, stream->position(), turns, turns->given++});
    }
    const auto is_done = std::make_shared<bool>();
    for (const Arrival& arrival : arrivals) {
      arrival.stream->Enqueue([=, &memory = memory_] {
        if (std::exchange(*is_done, true)) return;
        for (const Arrival& each : arrivals)
          each.stream->RunUpTo(each.position);
        for (const Arrival& each : arrivals)
          Require(each.turns->done++ == each.turn,
                  "collectives must run in the order in which they were given");
        ExchangeNow(call, memory);
      });
    }
  }

  void Abort() noexcept override { ++Tally().aborts; }

 private:
  struct Arrival {
    LazyStream* stream;
    uint64_t position;
    Turns* turns;
    int64_t turn;
  };

  static void ExchangeNow(const ExchangeCall& call,
                          const GuardedMemory& memory) {
    std::string result;
    for (const ExchangeCall::Rank& rank : call.ranks) {
      const std::byte* operand =
          memory.At(rank.stream->gpu(), rank.from, call.bytes);
      if (result.empty() || !call.summed) {
        result.append(reinterpret_cast<const char*>(operand), call.bytes);
      } else if (SizeOf(*call.summed) == 4) {
        (IsFloating(*call.summed) ? AddTo<float> : AddTo<uint32_t>)(result,
                                                                    operand);
      } else {
        (IsFloating(*call.summed) ? AddTo<double> : AddTo<uint64_t>)(result,
                                                                     operand);
      }
    }
    for (const ExchangeCall::Rank& rank : call.ranks)
      std::memcpy(memory.At(rank.stream->gpu(), rank.to, result.size()),
                  result.data(), result.size());
  }

  const GuardedMemory& memory_;
  std::vector<Turns*> turns_;  // By rank.
  bool has_failed_ = false;
};

class Emulator final : public Gpus {
 public:
  int count() const override { return kEmulatedGpus; }

 private:
  std::vector<Kernel> Compile(Span<KernelSource> sources) override {
    std::vector<Kernel> kernels = CompileForHost(sources);
    const char* word = std::getenv("TRACESPEC_EMULATED_FAULT");
    for (size_t i = 0; word && i < sources.size(); ++i) {
      if (sources[i].text.find(word) != std::string::npos)
        faults_.Plant(kernels[i]);
    }
    return kernels;
  }

  std::unique_ptr<Stream> NewStream(int gpu) override {
    return std::make_unique<LazyStream>(*this, gpu, memory_, faults_);
  }

  std::unique_ptr<Communicators> Connect(
      const std::vector<int>& gpus) override {
    Require(std::set(gpus.begin(), gpus.end()).size() == gpus.size(),
            "two NCCL ranks must not share a GPU");
    std::vector<Turns*> turns;
    turns.reserve(gpus.size());
    for (const int gpu : gpus) turns.push_back(&turns_[gpu]);
    return std::make_unique<EmulatedNccl>(memory_, turns);
  }

  std::function<double()> StartTimer() override {
    using Clock = std::chrono::steady_clock;
    return [this, start = Clock::now()] {
      MainStream().Wait();
      return std::chrono::duration<double>(Clock::now() - start).count();
    };
  }

  GuardedMemory memory_;
  Faults faults_;
  std::array<Turns, kEmulatedGpus> turns_;
};

}  // namespace

Gpus& EmulatedGpus() {
  static auto* const gpus = new Emulator;
  return *gpus;
}

}  // namespace tracespec::cuda
