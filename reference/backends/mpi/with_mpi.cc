// The Communicator of `--config=mpi`.

#define MPICH_SKIP_MPICXX  // Its C++ bindings are deprecated.
#include <mpi.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <iostream>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "reference/backends/mpi/connect.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::mpi {
namespace {

void Check(int code) {
  if (code == MPI_SUCCESS) return;
  std::array<char, MPI_MAX_ERROR_STRING> text{};
  int length = 0;
  MPI_Error_string(code, text.data(), &length);
  throw RuntimeError(Format("MPI has failed: {}", text.data()));
}

// MPI's own wait keeps a core busy, which the awaited process may need.
void GatherBytes(const void* own, size_t size, void* all) {
  using namespace std::chrono_literals;
  const auto count = static_cast<MPI_Count>(size);
  MPI_Request request = MPI_REQUEST_NULL;
  Check(MPI_Iallgather_c(own, count, MPI_BYTE, all, count, MPI_BYTE,
                         MPI_COMM_WORLD, &request));
  const auto start = std::chrono::steady_clock::now();
  for (int is_done = 0;;) {
    Check(MPI_Test(&request, &is_done, MPI_STATUS_IGNORE));
    if (is_done) return;
    const std::chrono::nanoseconds waited =
        std::chrono::steady_clock::now() - start;
    if (waited > 200us)
      std::this_thread::sleep_for(
          std::min<std::chrono::nanoseconds>(waited / 16, 10ms));
  }
}

// What a process is about to do. All exchange these first, so that one which
// will never send values can't be waited for.
struct Step {
  enum class Kind : uint8_t { kCollective, kRunDone, kRunFailed, kExit };

  bool operator==(const Step&) const = default;

  std::string ToString() const {
    switch (kind) {
      case Kind::kCollective:
        return Format("is in {}", collective.data());
      case Kind::kRunDone:
        return "has finished the pmap";
      case Kind::kRunFailed:
        return "has failed in the pmap";
      default:
        return "has ended";
    }
  }

  Kind kind;
  std::array<char, 247> collective{};  // Its name and its operands, as text.
  uint64_t num_bytes = 0;
};

class MpiCommunicator final : public Communicator {
 public:
  MpiCommunicator() {
    int provided = 0;
    Check(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided));
    if (provided < MPI_THREAD_SERIALIZED)
      throw RuntimeError("this MPI can't be called from the devices' threads");
    Check(MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN));
    Check(MPI_Comm_rank(MPI_COMM_WORLD, &rank_));
    Check(MPI_Comm_size(MPI_COMM_WORLD, &size_));
  }

  ~MpiCommunicator() override {
    std::cout.flush();
    try {
      while (Disagreement({Step::Kind::kExit})) {
      }
    } catch (const Error& error) {
      std::cerr << "error: " << error.what() << "\n";
      MPI_Abort(MPI_COMM_WORLD, 1);
    }
    MPI_Finalize();
  }

  int64_t process_index() const override { return rank_; }
  int64_t process_count() const override { return size_; }

  Arrays AllGather(std::string_view collective, ArraySpan values) override {
    const std::scoped_lock lock(mutex_);
    const Type& type = values[0].type();
    const size_t each = values[0].buffer()->num_bytes();
    Step step = {.kind = Step::Kind::kCollective,
                 .num_bytes = each * values.size()};
    Format("a `{}` of {} on {}", collective, type.ToString(),
           CountOf(values.size(), "device"))
        .copy(step.collective.data(), step.collective.size() - 1);
    if (const std::optional<std::string> problem = Disagreement(step)) {
      is_run_over_ = true;
      throw RuntimeError(*problem);
    }

    const auto all =
        MakeRc<Buffer>(type->WithAxis(0, size_ * std::ssize(values)));
    for (size_t i = 0; i < values.size(); ++i) {
      std::memcpy(all->data() + rank_ * step.num_bytes + i * each,
                  values[i].buffer()->data(), each);
    }
    GatherBytes(MPI_IN_PLACE, step.num_bytes, all->data());
    Arrays gathered;
    for (size_t i = 0; i < size_ * values.size(); ++i)
      gathered.push_back(Array(MakeRc<Buffer>(type, *all, i * each)));
    return gathered;
  }

  void FinishRun(bool succeeded) override {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(is_run_over_, false)) return;
    const std::optional<std::string> problem = Disagreement(
        {succeeded ? Step::Kind::kRunDone : Step::Kind::kRunFailed});
    if (problem && succeeded) throw RuntimeError(*problem);
  }

 private:
  // Says so if another process is about to do something else.
  std::optional<std::string> Disagreement(const Step& own) const {
    std::vector<Step> steps(size_);
    GatherBytes(&own, sizeof(Step), steps.data());
    for (int peer = 0; peer < size_; ++peer) {
      if (steps[peer] != own)
        return Format("process {} {}, but process {} {}", rank_, own.ToString(),
                      peer, steps[peer].ToString());
    }
    return std::nullopt;
  }

  int rank_ = 0;
  int size_ = 1;
  std::mutex mutex_;
  // After a disagreement, every process knows that the run has failed.
  bool is_run_over_ = false;
};

}  // namespace

std::unique_ptr<Communicator> Connect() {
  return std::make_unique<MpiCommunicator>();
}

}  // namespace tracespec::mpi
