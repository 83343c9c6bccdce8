// Finding a tracer that outlives its transform at once, not when it is next
// used.

#ifndef REFERENCE_CORE_LEAK_CHECK_H_
#define REFERENCE_CORE_LEAK_CHECK_H_

#include <functional>
#include <unordered_set>
#include <utility>

namespace tracespec {

class Tracer;

// jax.checking_leaks. While one lives, tracers made on this thread are counted,
// and no trace is taken from a cache.
class LeakCheckScope {
 public:
  // `collect_garbage` frees tracers that only unreachable objects hold.
  explicit LeakCheckScope(std::function<void()> collect_garbage = nullptr)
      : collect_garbage_(std::move(collect_garbage)),
        previous_(std::exchange(current_, this)) {}
  LeakCheckScope(const LeakCheckScope&) = delete;
  LeakCheckScope& operator=(const LeakCheckScope&) = delete;
  ~LeakCheckScope() { current_ = previous_; }

  static bool is_active() { return current_ != nullptr; }

  // Runs a transform, and then throws if a tracer of an ended trace is still
  // held.
  template <typename F>
  static auto Around(const F& transform) {
    auto result = transform();
    if (current_) current_->RejectLeaks();
    return result;
  }

 private:
  friend class Tracer;

  static void Watch(const Tracer& tracer) {
    if (current_) current_->tracers_.insert(&tracer);
  }
  static void Forget(const Tracer& tracer) {
    for (LeakCheckScope* scope = current_; scope; scope = scope->previous_)
      scope->tracers_.erase(&tracer);
  }
  void RejectLeaks();

  static inline constinit thread_local LeakCheckScope* current_ = nullptr;

  std::function<void()> collect_garbage_;
  LeakCheckScope* previous_;
  std::unordered_set<const Tracer*> tracers_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_LEAK_CHECK_H_
