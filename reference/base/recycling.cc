#include "reference/base/recycling.h"

#include <array>
#include <new>

#include "reference/base/counted.h"

namespace tracespec {
namespace {

// The sanitizers must see every allocation.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr size_t kLargestKept = 0;
#else
constexpr size_t kLargestKept = 256;
#endif
constexpr size_t kGranule = 8;
constexpr uint32_t kMostKept = 1024;

struct FreeList {
  struct Block {
    Block* next;
  };
  Block* first = nullptr;
  uint32_t room = 0;  // None before the thread has a Keeper, nor after.
};
constinit thread_local std::array<FreeList, kLargestKept / kGranule + 1>
    free_lists;

void ResetLists(uint32_t room) {
  for (FreeList& list : free_lists) {
    while (list.first)
      ::operator delete(std::exchange(list.first, list.first->next));
    list.room = room;
  }
}

// Frees the lists when its thread ends.
struct Keeper {
  Keeper() { ResetLists(kMostKept); }
  ~Keeper() { ResetLists(0); }
};

void OpenListsOnce() { thread_local const Keeper keeper; }

}  // namespace

void* Counted::operator new(size_t size) {
  if (size <= kLargestKept) {
    FreeList& list = free_lists[size / kGranule];
    if (list.first) {
      ++list.room;
      return std::exchange(list.first, list.first->next);
    }
    OpenListsOnce();
  }
  return ::operator new(size);
}

void Counted::operator delete(void* memory, size_t size) {
  if (size > kLargestKept || free_lists[size / kGranule].room == 0)
    return ::operator delete(memory);
  FreeList& list = free_lists[size / kGranule];
  --list.room;
  list.first = new (memory) FreeList::Block{list.first};
}

internal::RecyclingPause::RecyclingPause() {
  OpenListsOnce();
  ResetLists(0);
}

internal::RecyclingPause::~RecyclingPause() { ResetLists(kMostKept); }

}  // namespace tracespec
