#include "reference/backends/cpu/idle_frames.h"

#include <algorithm>
#include <list>
#include <utility>

namespace tracespec::cpu {
namespace {

// A smaller frame is not worth a lock that all threads share.
constexpr size_t kLargeFrameBytes = size_t{1} << 14;
// Beyond this, memory matters more than the time to get it again. The newest
// frame may be twice as large.
constexpr size_t kIdleBudgetBytes = size_t{1} << 27;

struct LargeFrames {
  struct Entry {
    const IdleFrames* owner;
    size_t bytes;
    std::unique_ptr<Frame> frame;
  };

  // It is never destroyed, since plans may outlive static objects.
  static LargeFrames& OfProcess() {
    static auto& frames = *new LargeFrames;
    return frames;
  }

  std::mutex mutex;
  std::list<Entry> newest_first;
  size_t bytes = 0;
};

}  // namespace

bool IdleFrames::is_large() const { return bytes_of_each_ >= kLargeFrameBytes; }

IdleFrames::~IdleFrames() {
  while (is_large() && Take()) {
  }
}

std::unique_ptr<Frame> IdleFrames::Take() {
  if (!is_large()) {
    const std::scoped_lock lock(mutex_);
    if (small_.empty()) return nullptr;
    std::unique_ptr<Frame> frame = std::move(small_.back());
    small_.pop_back();
    return frame;
  }
  LargeFrames& all = LargeFrames::OfProcess();
  const std::scoped_lock lock(all.mutex);
  const auto own =
      std::ranges::find(all.newest_first, this, &LargeFrames::Entry::owner);
  if (own == all.newest_first.end()) return nullptr;
  std::unique_ptr<Frame> frame = std::move(own->frame);
  all.bytes -= own->bytes;
  all.newest_first.erase(own);
  return frame;
}

void IdleFrames::Keep(std::unique_ptr<Frame> frame) {
  if (!is_large()) {
    const std::scoped_lock lock(mutex_);
    small_.push_back(std::move(frame));
    return;
  }
  if (bytes_of_each_ > 2 * kIdleBudgetBytes) return;
  std::list<LargeFrames::Entry> evicted;  // They are freed outside the lock.
  LargeFrames& all = LargeFrames::OfProcess();
  const std::scoped_lock lock(all.mutex);
  all.newest_first.push_front({this, bytes_of_each_, std::move(frame)});
  all.bytes += bytes_of_each_;
  while (all.bytes > kIdleBudgetBytes && all.newest_first.size() > 1) {
    all.bytes -= all.newest_first.back().bytes;
    evicted.splice(evicted.end(), all.newest_first,
                   std::prev(all.newest_first.end()));
  }
}

}  // namespace tracespec::cpu
