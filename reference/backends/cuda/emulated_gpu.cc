#include <cblas.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <map>
#include <optional>
#include <stdexcept>

#include "reference/backends/cpu/lapack.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/backends/cuda/host_kernels.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::cuda {
namespace {

// What a real GPU would refuse, or get wrong.
void Require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(Format("on a GPU, {}", rule));
}

class Emulator final : public Gpu {
 public:
  // Between two pages that can't be touched, ending at the second, and full of
  // NaNs.
  Address Allocate(size_t bytes) override {
    Require(bytes > 0, "an allocation must not be empty");
    Require(!captured_, "a graph must not allocate");
    const size_t usable = InPages(bytes);
    void* pages = bytes > Buffer::kMaxBytes
                      ? MAP_FAILED
                      : mmap(nullptr, usable + 2 * page_, PROT_NONE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    std::byte* first = static_cast<std::byte*>(pages) + page_;
    if (pages == MAP_FAILED ||
        mprotect(first, usable, PROT_READ | PROT_WRITE) != 0) {
      if (pages != MAP_FAILED) munmap(pages, usable + 2 * page_);
      throw MemoryError(
          Format("the emulated GPU is out of memory for {} bytes", bytes));
    }
    std::memset(first, 0xff, usable);
    const auto address = reinterpret_cast<Address>(first + usable - bytes);
    allocations_[address] = bytes;
    return address;
  }

  void Free(Address address) noexcept override {
    const size_t bytes = allocations_.extract(address).mapped();
    munmap(Pointer(address + bytes - InPages(bytes) - page_),
           InPages(bytes) + 2 * page_);
  }

  void Upload(Address to, const void* from, size_t bytes) override {
    Require(!captured_, "a graph must not read the host's memory");
    std::memcpy(Checked(to, bytes), from, bytes);
  }

  void Download(void* to, Address from, size_t bytes) override {
    Wait();
    std::memcpy(to, Checked(from, bytes), bytes);
  }

  void Copy(Address to, Address from, size_t bytes) override {
    Enqueue([=, this] {
      std::memcpy(Checked(to, bytes), Checked(from, bytes), bytes);
    });
  }

  void Launch(Kernel kernel, Grid grid, Span<int64_t> words) override {
    Require(grid.blocks > 0 && grid.threads > 0, "a launch must not be empty");
    Require(grid.blocks <= INT32_MAX && grid.threads <= 1024,
            "a grid has limits");
    Require(words.size_bytes() <= 32764, "a kernel's arguments have a limit");
    Enqueue([=, copy = std::vector(words.begin(), words.end())] {
      RunOnHost(kernel, grid, copy.data());
    });
  }

  void Gemm(const GemmCall& call) override {
    Enqueue([=, this] {
      for (int i = 0; i < call.count; ++i) MultiplyOne(call, i);
    });
  }

  void Solve(const SolveCall& call) override {
    Require(!captured_, "a graph must not call cuSOLVER");
    const size_t column = call.n * SizeOf(call.dtype);
    cpu::SolveInPlace(call.dtype, call.n, call.columns,
                      Checked(call.a, call.n * column),
                      Checked(call.b, call.columns * column));
  }

  Graph Capture(const std::function<void()>& record) override {
    captured_.emplace();
    try {
      record();
    } catch (...) {
      captured_.reset();
      throw;
    }
    return [steps = *std::exchange(captured_, std::nullopt)] {
      for (const auto& step : steps) step();
    };
  }

  void Wait() override { Require(!captured_, "a graph must not wait"); }

 private:
  std::vector<Kernel> Compile(Span<KernelSource> sources) override {
    return CompileForHost(sources);
  }

  static void* Pointer(Address address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<void*>(address);
  }

  size_t InPages(size_t bytes) const {
    return (bytes + page_ - 1) / page_ * page_;
  }

  void* Checked(Address address, size_t bytes) const {
    const auto after = allocations_.upper_bound(address);
    Require(after != allocations_.begin() &&
                address + bytes <=
                    std::prev(after)->first + std::prev(after)->second,
            "memory must be within one allocation");
    return Pointer(address);
  }

  void Enqueue(std::function<void()> step) {
    if (captured_) return captured_->push_back(std::move(step));
    step();
  }

  void MultiplyOne(const GemmCall& call, int index) const {
    const size_t width = SizeOf(call.dtype);
    const auto memory = [&](const GemmCall::Matrix& matrix, int64_t rows,
                            int64_t columns) {
      if (matrix.is_transposed) std::swap(rows, columns);
      Require(matrix.leading >= rows && rows > 0 && matrix.stride >= 0,
              "a matrix's columns must not overlap");
      return Checked(matrix.address + index * matrix.stride * width,
                     ((columns - 1) * matrix.leading + rows) * width);
    };
    const auto gemm = [&]<typename T>(T*, auto routine, auto one, auto zero) {
      routine(CblasColMajor, call.a.is_transposed ? CblasTrans : CblasNoTrans,
              call.b.is_transposed ? CblasTrans : CblasNoTrans, call.m, call.n,
              call.k, one, static_cast<T*>(memory(call.a, call.m, call.k)),
              call.a.leading, static_cast<T*>(memory(call.b, call.k, call.n)),
              call.b.leading, zero,
              static_cast<T*>(memory(call.c, call.m, call.n)), call.c.leading);
    };
    std::array<float, 2> narrow_one = {1, 0};
    std::array<double, 2> wide_one = {1, 0}, zero = {0, 0};
    switch (call.dtype) {
      case DType::kFloat32:
        return gemm(narrow_one.data(), cblas_sgemm, 1.0F, 0.0F);
      case DType::kFloat64:
        return gemm(wide_one.data(), cblas_dgemm, 1.0, 0.0);
      case DType::kComplex64:
        return gemm(narrow_one.data(), cblas_cgemm, &narrow_one, &zero);
      default:
        return gemm(wide_one.data(), cblas_zgemm, &wide_one, &zero);
    }
  }

  const size_t page_ = sysconf(_SC_PAGESIZE);
  std::map<Address, size_t> allocations_;
  std::optional<std::vector<std::function<void()>>> captured_;
};

}  // namespace

Gpu& EmulatedGpu() {
  static auto* const gpu = new Emulator;
  return *gpu;
}

}  // namespace tracespec::cuda
