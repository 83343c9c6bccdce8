// One limit on the nesting of transforms and calls.

#ifndef REFERENCE_BASE_DEPTH_H_
#define REFERENCE_BASE_DEPTH_H_

#include "reference/base/context.h"

namespace tracespec {

// Counts one level of nested calls for as long as it lives. Past the limit it
// throws RecursionError, before the stack can overflow.
class DepthGuard {
 public:
  static constexpr int kLimit = 1000;

  DepthGuard() {
    if (Context().depth == kLimit) FailTooDeep();
    ++Context().depth;
  }
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
  ~DepthGuard() { --Context().depth; }

 private:
  [[noreturn]] static void FailTooDeep();
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_DEPTH_H_
