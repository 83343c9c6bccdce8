// All that the backend asks of a GPU. Work is done in the order of the calls,
// and perhaps later than they return.

#ifndef REFERENCE_BACKENDS_CUDA_GPU_H_
#define REFERENCE_BACKENDS_CUDA_GPU_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "reference/core/array.h"
#include "reference/core/counted.h"

namespace tracespec::cuda {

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

  DType dtype;
  int m, n, k, count;
  Matrix a, b, c;
};

// Column-major too. It overwrites a with its factors, and b with the solution.
struct SolveCall {
  DType dtype;
  int64_t n, columns;
  Address a, b;
};

class Gpu {
 public:
  using Kernel = const void*;
  using Graph = std::function<void()>;

  virtual ~Gpu() = default;

  // Every call below needs it. There is one stream, so holding it also keeps
  // other threads' work out of a sequence of calls.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> Lock() {
    return std::unique_lock(mutex_);
  }

  // Compiles, in one batch, those that it has not seen.
  std::vector<Kernel> Load(const std::vector<const KernelSource*>& sources);
  const std::vector<KernelSource>& loaded() const { return loaded_; }

  // Throws MemoryError if there is too little.
  virtual Address Allocate(size_t bytes) = 0;
  virtual void Free(Address address) noexcept = 0;
  virtual void Upload(Address to, const void* from, size_t bytes) = 0;
  // It waits for all earlier work.
  virtual void Download(void* to, Address from, size_t bytes) = 0;
  virtual void Copy(Address to, Address from, size_t bytes) = 0;
  virtual void Launch(Kernel kernel, Grid grid, Span<int64_t> words) = 0;
  virtual void Gemm(const GemmCall& call) = 0;
  virtual void Solve(const SolveCall& call) = 0;
  // Does none of the work of `record`, which may only launch, copy and
  // multiply. The result does all of it, each time that it is called.
  virtual Graph Capture(const std::function<void()>& record) = 0;
  virtual void Wait() = 0;

 private:
  virtual std::vector<Kernel> Compile(Span<KernelSource> sources) = 0;

  std::recursive_mutex mutex_;
  std::unordered_map<std::string, Kernel> kernels_;
  std::vector<KernelSource> loaded_;
};

// The first throws CudaUnavailable if there is none. They are never destroyed.
Gpu& RealGpu();
Gpu& EmulatedGpu();

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_GPU_H_
