// What later layers keep for as long as one gradient is being computed. Kept
// longer, it could hold the user's functions alive.

#ifndef REFERENCE_SHORTCUTS_GRADIENT_MEMO_H_
#define REFERENCE_SHORTCUTS_GRADIENT_MEMO_H_

#include <utility>

#include "reference/base/counted.h"
#include "reference/base/small_vector.h"

namespace tracespec {

class GradientMemo {
 public:
  GradientMemo() : outer_(std::exchange(current_, this)) {}
  GradientMemo(const GradientMemo&) = delete;
  GradientMemo& operator=(const GradientMemo&) = delete;
  ~GradientMemo() { current_ = outer_; }

  // That of this thread's innermost gradient, or null.
  static GradientMemo* Current() { return current_; }

  // See custom/repeated_call.h.
  SmallVector<Rc<const Counted>, 4> custom_calls;

 private:
  static inline constinit thread_local GradientMemo* current_ = nullptr;

  GradientMemo* outer_;
};

}  // namespace tracespec

#endif  // REFERENCE_SHORTCUTS_GRADIENT_MEMO_H_
