#include "reference/backends/cuda/emulated_nccl.h"

#include <cstring>
#include <utility>

#include "reference/backends/cuda/emulated_stream.h"
#include "reference/backends/cuda/emulator.h"
#include "reference/base/error.h"

namespace tracespec::cuda {
namespace {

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

}  // namespace

std::unique_ptr<Communicators> ConnectEmulated(const GuardedMemory& memory,
                                               Span<Turns*> turns) {
  return std::make_unique<EmulatedNccl>(memory, turns);
}

}  // namespace tracespec::cuda
