#include "reference/backends/cuda/memory.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

// One stream fills it, before any other hears of it.
class Allocation final : public DeviceMemory {
 public:
  Allocation(Stream& owner, size_t bytes) : owner_(owner), bytes_(bytes) {
    const auto lock = owner_.gpus().Lock();
    address_ = owner_.Allocate(bytes);
  }
  ~Allocation() override {
    const auto lock = owner_.gpus().Lock();
    TakeBack();
    owner_.Free(address_);
  }

  const Stream& owner() const { return owner_; }
  Address address() const { return address_; }

  // Needs the lock.
  void LendTo(Stream& reader) const {
    if (&reader == &owner_ || std::ranges::count(readers_, &reader) > 0) return;
    readers_.push_back(&reader);
    reader.Follow(owner_);
  }

  // Needs the lock. It is then as if it had just been filled.
  void TakeBack() const {
    for (Stream* reader : std::exchange(readers_, {})) owner_.Follow(*reader);
    copy_ = {};
  }

  const std::byte* OnHost() const override {
    const auto lock = owner_.gpus().Lock();
    if (copy_.empty()) {
      std::vector<std::byte> fetched(bytes_);
      owner_.Download(fetched.data(), address_, bytes_);
      copy_ = std::move(fetched);
    }
    return copy_.data();
  }

 private:
  Stream& owner_;
  size_t bytes_;
  Address address_;
  mutable std::vector<Stream*> readers_;
  mutable std::vector<std::byte> copy_;
};

const Allocation* AllocationOf(const Array& x) {
  return dynamic_cast<const Allocation*>(x.buffer()->device_memory());
}

}  // namespace

Array NewArray(Stream& stream, const Type& type) {
  // Far beyond any GPU, and far short of overflowing a count of bytes.
  constexpr int64_t kMostElements = int64_t{1} << 48;
  if (type.size() > kMostElements)
    throw MemoryError(Format("the GPU has no memory for {}", type.ToString()));
  return Array(MakeRc<Buffer>(type, MakeRc<Allocation>(stream, BytesOf(type))));
}

Array OnStream(Stream& stream, const Array& x) {
  const Allocation* own = AllocationOf(x);
  const bool is_on_a_gpu = own && &own->owner().gpus() == &stream.gpus();
  const std::byte* numbers = is_on_a_gpu ? nullptr : x.buffer()->data();
  const auto lock = stream.gpus().Lock();
  if (is_on_a_gpu) {
    own->LendTo(stream);
    if (own->owner().gpu() == stream.gpu()) return x;
  }
  Array copy = NewArray(stream, x.type());
  if (is_on_a_gpu) {
    stream.CopyFromGpu(AddressOf(copy), own->owner().gpu(), AddressOf(x),
                       BytesOf(x.type()));
  } else {
    stream.Upload(AddressOf(copy), numbers, BytesOf(x.type()));
  }
  return copy;
}

bool ClaimForWriting(Stream& stream, const Array& x) {
  if (x.node()->kind() != ArrayNode::Kind::kBuffer || !x.node()->is_unique() ||
      x.node()->literal())
    return false;
  const Allocation* own = AllocationOf(x);
  if (!own || !own->is_unique() || &own->owner() != &stream) return false;
  const auto lock = stream.gpus().Lock();
  own->TakeBack();
  return true;
}

Address AddressOf(const Array& x) {
  return AllocationOf(x)->address() + x.buffer()->device_offset();
}

}  // namespace tracespec::cuda
