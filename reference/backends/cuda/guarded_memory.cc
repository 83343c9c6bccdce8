#include "reference/backends/cuda/guarded_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <stdexcept>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

size_t PageBytes() { return sysconf(_SC_PAGESIZE); }

size_t InPages(size_t bytes) {
  return (bytes + PageBytes() - 1) / PageBytes() * PageBytes();
}

std::byte* BytesAt(Address address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<std::byte*>(address);
}

}  // namespace

void Require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(Format("on a GPU, {}", rule));
}

Address GuardedMemory::Allocate(int gpu, size_t bytes) {
  Require(bytes > 0, "an allocation must not be empty");
  const size_t usable = InPages(bytes);
  void* pages = bytes > Buffer::kMaxBytes
                    ? MAP_FAILED
                    : mmap(nullptr, usable + 2 * PageBytes(), PROT_NONE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  std::byte* first = static_cast<std::byte*>(pages) + PageBytes();
  if (pages == MAP_FAILED ||
      mprotect(first, usable, PROT_READ | PROT_WRITE) != 0) {
    if (pages != MAP_FAILED) munmap(pages, usable + 2 * PageBytes());
    throw MemoryError(
        Format("the emulated GPU is out of memory for {} bytes", bytes));
  }
  std::memset(first, 0xff, usable);
  const auto address = reinterpret_cast<Address>(first + usable - bytes);
  blocks_[address] = {gpu, bytes};
  return address;
}

void GuardedMemory::Free(Address address) noexcept {
  const size_t bytes = blocks_.extract(address).mapped().bytes;
  munmap(BytesAt(address + bytes - InPages(bytes) - PageBytes()),
         InPages(bytes) + 2 * PageBytes());
}

const GuardedMemory::Block* GuardedMemory::Find(Address address,
                                                size_t bytes) const {
  const auto after = blocks_.upper_bound(address);
  if (after == blocks_.begin()) return nullptr;
  const auto& [start, block] = *std::prev(after);
  return address - start <= block.bytes &&
                 bytes <= block.bytes - (address - start)
             ? &block
             : nullptr;
}

std::byte* GuardedMemory::At(int gpu, Address address, size_t bytes) const {
  const Block* block = Find(address, bytes);
  Require(block != nullptr, "memory must be within one live allocation");
  Require(block->gpu == gpu, "a stream must keep to its own GPU's memory");
  return BytesAt(address);
}

bool GuardedMemory::IsForeign(int gpu, Address address) const {
  const Block* block = Find(address, 1);
  return block != nullptr && block->gpu != gpu;
}

}  // namespace tracespec::cuda
