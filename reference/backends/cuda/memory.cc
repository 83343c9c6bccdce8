#include "reference/backends/cuda/memory.h"

#include <mutex>
#include <vector>

#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::cuda {
namespace {

class Allocation final : public DeviceMemory {
 public:
  Allocation(Gpu& gpu, size_t bytes) : gpu_(gpu), bytes_(bytes) {
    const auto lock = gpu_.Lock();
    address_ = gpu_.Allocate(bytes);
  }
  ~Allocation() override {
    const auto lock = gpu_.Lock();
    gpu_.Free(address_);
  }

  const Gpu& gpu() const { return gpu_; }
  Address address() const { return address_; }

  const std::byte* OnHost() const override {
    const auto lock = gpu_.Lock();
    if (copy_.empty()) {
      std::vector<std::byte> fetched(bytes_);
      gpu_.Download(fetched.data(), address_, bytes_);
      copy_ = std::move(fetched);
    }
    return copy_.data();
  }

 private:
  Gpu& gpu_;
  size_t bytes_;
  Address address_;
  mutable std::vector<std::byte> copy_;
};

const Allocation* AllocationOf(const Array& x) {
  return dynamic_cast<const Allocation*>(x.buffer()->device_memory());
}

}  // namespace

size_t BytesOf(const Type& type) { return type.size() * SizeOf(type.dtype()); }

Array NewArray(Gpu& gpu, const Type& type) {
  // Far beyond any GPU, and far short of overflowing a count of bytes.
  constexpr int64_t kMostElements = int64_t{1} << 48;
  if (type.size() > kMostElements)
    throw MemoryError(Format("the GPU has no memory for {}", type.ToString()));
  return Array(MakeRc<Buffer>(type, MakeRc<Allocation>(gpu, BytesOf(type))));
}

Array OnGpu(Gpu& gpu, const Array& x) {
  if (const Allocation* own = AllocationOf(x); own && &own->gpu() == &gpu)
    return x;
  Array copy = NewArray(gpu, x.type());
  const std::byte* numbers = x.buffer()->data();
  const auto lock = gpu.Lock();
  gpu.Upload(AddressOf(copy), numbers, BytesOf(x.type()));
  return copy;
}

Address AddressOf(const Array& x) {
  return AllocationOf(x)->address() + x.buffer()->device_offset();
}

}  // namespace tracespec::cuda
