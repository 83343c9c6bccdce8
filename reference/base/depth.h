// One limit on the nesting of transforms and calls.

#ifndef REFERENCE_BASE_DEPTH_H_
#define REFERENCE_BASE_DEPTH_H_

namespace tracespec {

// Counts one level of nested calls for as long as it lives. Past the limit it
// throws RecursionError, before the stack can overflow.
class DepthGuard {
 public:
  static constexpr int kLimit = 1000;

  DepthGuard() {
    if (depth_ == kLimit) FailTooDeep();
    ++depth_;
  }
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
  ~DepthGuard() { --depth_; }

  static int depth() { return depth_; }
  // For a thread that works on behalf of another, so that recursion through
  // threads ends too.
  static void ContinueFrom(int depth) { depth_ = depth; }

 private:
  [[noreturn]] static void FailTooDeep();

  static inline constinit thread_local int depth_ = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_DEPTH_H_
