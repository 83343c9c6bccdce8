// All that the backend asks of the GPUs of a machine.

#ifndef REFERENCE_BACKENDS_CUDA_GPU_H_
#define REFERENCE_BACKENDS_CUDA_GPU_H_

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

// device/prelude.cuh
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
    int64_t stride;  // To the next of the stack, in elements.
  };

  // A kernel may give the stack an axis of its grid, which holds no more.
  static constexpr int kLargestCount = 65'535;

  DType dtype;
  int m, n, k, count;
  Matrix a, b, c;
  bool allows_tf32 = false;
};

// Column-major too. It overwrites a with its factors, and b with the solution.
struct SolveCall {
  DType dtype;
  int64_t n, columns;
  Address a, b;
};

using Kernel = const void*;
using Graph = std::function<void()>;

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
  virtual void Solve(const SolveCall& call) = 0;
  // Does none of the work of `record`, which may only launch, copy and
  // multiply. The result does all of it, each time that it is called.
  virtual Graph Capture(const std::function<void()>& record) = 0;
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
  virtual void Exchange(const ExchangeCall& call) = 0;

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
  // Marks the main stream. The result marks it again, waits, and returns the
  // seconds between.
  virtual std::function<double()> StartTimer() = 0;

  Stream& StreamAt(int64_t index);
  void JoinIntoMainStream();

  std::recursive_mutex mutex_;
  std::unordered_map<std::string, Kernel> kernels_;
  std::map<int64_t, std::unique_ptr<Stream>> streams_;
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
