// All that the backend asks of the GPUs of a machine.

#ifndef REFERENCE_BACKENDS_CUDA_GPU_H_
#define REFERENCE_BACKENDS_CUDA_GPU_H_

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "reference/base/counted.h"
#include "reference/core/array.h"

namespace tracespec::cuda {

class Gpus;

// A number, so that host code can't read through it.
using Address = uint64_t;

struct KernelSource {
  // `body` may read `num_words` arguments as w[0], w[1], ...
  KernelSource(const std::string& body, size_t num_words);

  std::string name;  // A digest of the rest.
  std::string text;  // It comes after kPrelude.
};

// device/prelude.cuh and device/algorithms.cuh
extern const char kPrelude[];

struct Grid {
  unsigned blocks;
  unsigned threads;
};

// c = op(a) op(b) for each of a stack, in cuBLAS's terms: column-major.
struct GemmCall {
  struct Matrix {
    Address address = 0;
    bool is_transposed = false;
    int leading;
    int64_t stride;  // To the next, in elements. It may be 0.
  };

  // A kernel may give the stack an axis of its grid, which holds no more.
  static constexpr int kLargestCount = 65'535;

  DType dtype;
  int m, n, k, count;
  Matrix a, b, c;
  bool allows_tf32 = false;
};

// A routine on each of a stack of column-major matrices `a`, which it
// overwrites. The comments list its addresses; a star marks a list of pointers,
// one for each matrix. `info` has an int32 for each, which is 0 for success.
struct SolverCall {
  enum class Routine : uint8_t {
    kLu,                      // a, pivots, info
    kLuBatched,               // *a, pivots, info
    kLuSolveBatched,          // *a, pivots, *b
    kTriangularSolveBatched,  // *a, *b
    kCholeskyBatched,         // *a, info
    kQr,                      // a, scales, info
    kQrBatched,               // *a, *scales
    kFormQ,                   // q, scales, info
    kEighBatched,             // a, values, info
    kSvd,                     // a, values, u, v, info
    kSvdBatched,              // The same, but u and v are always full.
  };

  Routine routine;
  bool is_lower = false, has_unit_diagonal = false, is_full = false;
  DType dtype;
  int count, m, n;
  int columns;  // Of b or q.
  std::array<Address, 5> at;
};

using Kernel = const void*;

// Work that a stream can launch with one call. Both need the GPUs' lock.
class Graph {
 public:
  virtual ~Graph() = default;

  // Does none of the work of `record`, which may only launch, copy and
  // multiply. It replaces what was recorded before.
  virtual void Record(const std::function<void()>& record) = 0;
  virtual void Launch() = 0;
};

// Work is done in the order of the calls, and perhaps later than they return.
// Streams do not keep in step with each other.
class Stream {
 public:
  Stream(Gpus& gpus, int gpu) : gpus_(gpus), gpu_(gpu) {}
  virtual ~Stream() = default;

  Gpus& gpus() const { return gpus_; }
  int gpu() const { return gpu_; }

  // Throws MemoryError if there is too little.
  virtual Address Allocate(size_t bytes) = 0;
  virtual void Free(Address address) noexcept = 0;
  virtual void Upload(Address to, const void* from, size_t bytes) = 0;
  // It waits for all earlier work.
  virtual void Download(void* to, Address from, size_t bytes) = 0;
  virtual void Copy(Address to, Address from, size_t bytes) = 0;
  virtual void CopyFromGpu(Address to, int other, Address from,
                           size_t bytes) = 0;
  virtual void Launch(Kernel kernel, Grid grid, Span<int64_t> words) = 0;
  virtual void Gemm(const GemmCall& call) = 0;
  virtual void Solve(const SolverCall& call) = 0;
  virtual std::unique_ptr<Graph> NewGraph() = 0;
  // Later work waits for what `other` has been given so far. The host does not.
  virtual void Follow(Stream& other) noexcept = 0;
  virtual void Wait() = 0;

 private:
  Gpus& gpus_;
  int gpu_;
};

// A collective in NCCL's terms. No two ranks are on one GPU.
struct ExchangeCall {
  struct Rank {
    Stream* stream;
    Address from, to;
  };

  // Every rank gets the sum of these, or if there is none, all operands in
  // order.
  std::optional<DType> summed;
  size_t bytes;  // Of one operand.
  std::vector<Rank> ranks;
};

// NCCL's, for some GPUs.
class Communicators {
 public:
  virtual ~Communicators() = default;

  virtual void Exchange(const ExchangeCall& call) = 0;
  // After a failure, nothing else may be done with them.
  virtual void Abort() noexcept = 0;
};

class Gpus {
 public:
  virtual ~Gpus() = default;

  // The calls of a Stream need it, as do those below up to WaitForAll. Holding
  // it keeps other threads' work out of a sequence of calls.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> Lock() {
    return std::unique_lock(mutex_);
  }

  // Compiles, in one batch, those that it has not seen. They serve all GPUs.
  std::vector<Kernel> Load(const std::vector<const KernelSource*>& sources);
  // How many kernels it has been asked for, new or not.
  size_t num_loads() const { return num_loads_; }
  void Exchange(const ExchangeCall& call);

  // It throws if a kernel has faulted, and from then on always.
  void WaitForAll();
  // The seconds between two events, before and after all that `work` asks for.
  double Time(const std::function<void()>& work);

  virtual int count() const = 0;
  // Logical devices are dealt out to the GPUs in turn.
  Stream& StreamOfDevice(int64_t id) { return StreamAt(1 + id); }
  // That of the innermost StreamScope, or else one on the first GPU.
  Stream& CurrentStream();

 protected:
  Stream& MainStream() { return StreamAt(0); }

 private:
  virtual std::vector<Kernel> Compile(Span<KernelSource> sources) = 0;
  virtual std::unique_ptr<Stream> NewStream(int gpu) = 0;
  virtual std::unique_ptr<Communicators> Connect(
      const std::vector<int>& gpus) = 0;
  // Marks the main stream. The result marks it again, waits, and returns the
  // seconds between.
  virtual std::function<double()> StartTimer() = 0;

  Stream& StreamAt(int64_t index);
  void JoinIntoMainStream();

  std::recursive_mutex mutex_;
  std::unordered_map<std::string, Kernel> kernels_;
  std::map<int64_t, std::unique_ptr<Stream>> streams_;
  size_t num_loads_ = 0;
  std::map<std::vector<int>, std::unique_ptr<Communicators>> communicators_;
  std::map<int, Stream*> last_to_exchange_;  // By GPU.
};

// Sends this thread's work to a stream.
class StreamScope {
 public:
  explicit StreamScope(Stream& stream);
  StreamScope(const StreamScope&) = delete;
  StreamScope& operator=(const StreamScope&) = delete;
  ~StreamScope();

 private:
  Stream* previous_;
};

// The first throws CudaUnavailable if there is none. They are never destroyed.
Gpus& RealGpus();
Gpus& EmulatedGpus();

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_GPU_H_
