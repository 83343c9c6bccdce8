// The Communicator of `--config=mpi`.

#define MPICH_SKIP_MPICXX  // Its C++ bindings are deprecated.
#include <mpi.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "reference/backends/mpi/connect.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::mpi {
namespace {

void Check(int code) {
  if (code == MPI_SUCCESS) return;
  std::array<char, MPI_MAX_ERROR_STRING> text{};
  int length = 0;
  MPI_Error_string(code, text.data(), &length);
  throw RuntimeError(Format("MPI has failed: {}", text.data()));
}

// MPI can start only once, and the program may have started it. If not, it runs
// until the process exits, so that another group can follow this one.
void StartMpi() {
  int is_started = 0, provided = 0;
  Check(MPI_Initialized(&is_started));
  if (!is_started) {
    Check(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided));
    std::atexit([] {
      int has_ended = 0;
      MPI_Finalized(&has_ended);
      if (!has_ended) MPI_Finalize();
    });
  }
  Check(MPI_Query_thread(&provided));
  if (provided < MPI_THREAD_SERIALIZED)
    throw RuntimeError(
        "the devices' threads can call MPI only if it is started with "
        "MPI_THREAD_SERIALIZED or above");
}

// MPI's own wait keeps a core busy, which the awaited process may need.
void GatherBytes(MPI_Comm group, const void* own, size_t size, void* all) {
  using namespace std::chrono_literals;
  if (!std::in_range<int>(size))
    throw RuntimeError("a process can send at most 2 GiB in one collective");
  const auto count = static_cast<int>(size);
  MPI_Request request = MPI_REQUEST_NULL;
  Check(MPI_Iallgather(own, count, MPI_BYTE, all, count, MPI_BYTE, group,
                       &request));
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
    StartMpi();
    // A copy keeps our messages and our error handler apart from the program's.
    Check(MPI_Comm_dup(MPI_COMM_WORLD, &group_));
    Check(MPI_Comm_set_errhandler(group_, MPI_ERRORS_RETURN));
    Check(MPI_Comm_rank(group_, &rank_));
    Check(MPI_Comm_size(group_, &size_));
  }

  ~MpiCommunicator() override {
    std::cout.flush();
    try {
      while (Disagreement({Step::Kind::kExit})) {
      }
    } catch (const Error& error) {
      std::cerr << "error: " << error.what() << "\n";
      MPI_Abort(group_, 1);
    }
    MPI_Comm_free(&group_);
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
    GatherBytes(group_, MPI_IN_PLACE, step.num_bytes, all->data());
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
    GatherBytes(group_, &own, sizeof(Step), steps.data());
    for (int peer = 0; peer < size_; ++peer) {
      if (steps[peer] != own)
        return Format("process {} {}, but process {} {}", rank_, own.ToString(),
                      peer, steps[peer].ToString());
    }
    return std::nullopt;
  }

  MPI_Comm group_ = MPI_COMM_NULL;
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
