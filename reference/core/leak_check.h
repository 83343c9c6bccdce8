// Finding a tracer that outlives its transform at once, not when it is next
// used.

#ifndef REFERENCE_CORE_LEAK_CHECK_H_
#define REFERENCE_CORE_LEAK_CHECK_H_

#include <functional>
#include <unordered_set>
#include <utility>

#include "reference/base/context.h"

namespace tracespec {

class Tracer;

// jax.checking_leaks. While one lives, tracers made on this thread are counted,
// and no trace is taken from a cache.
class LeakCheckScope {
 public:
  // `collect_garbage` frees tracers that only unreachable objects hold.
  explicit LeakCheckScope(std::function<void()> collect_garbage = nullptr)
      : collect_garbage_(std::move(collect_garbage)) {}

  static bool is_active() { return Context().leak_check != nullptr; }

  // Runs a transform, and then throws if a tracer of an ended trace is still
  // held.
  template <typename F>
  static auto Around(const F& transform) {
    auto result = transform();
    if (Context().leak_check) Context().leak_check->RejectLeaks();
    return result;
  }

 private:
  friend class Tracer;

  static void Watch(const Tracer& tracer) {
    if (Context().leak_check) Context().leak_check->tracers_.insert(&tracer);
  }
  static void Forget(const Tracer& tracer) {
    for (LeakCheckScope* scope = Context().leak_check; scope;
         scope = scope->link_.previous())
      scope->tracers_.erase(&tracer);
  }
  void RejectLeaks();

  std::function<void()> collect_garbage_;
  ContextScope<&TracingContext::leak_check> link_{this};
  std::unordered_set<const Tracer*> tracers_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_LEAK_CHECK_H_
