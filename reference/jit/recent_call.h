// A jitted function mostly gets the same types of array as it did last time.
// Such a call needs no flattening, and no search of the cache.

#ifndef REFERENCE_JIT_RECENT_CALL_H_
#define REFERENCE_JIT_RECENT_CALL_H_

#include <mutex>

#include "reference/base/context.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {

class RecentCall {
 public:
  // Keeps it only if nothing but its arguments' types and the context chose
  // `staged`.
  void Remember(const FlatCall& call, Rc<const StagedFunction> staged);
  // Null unless the call is like the one that was kept.
  Rc<const StagedFunction> Find(ArraySpan arguments) const;

  void Forget();

  void VisitChildren(ChildVisitor& visit) const { visit(staged_); }

 private:
  mutable std::mutex mutex_;
  Types types_;
  JitKey context_;
  Rc<const StagedFunction> staged_;
};

}  // namespace tracespec

#endif  // REFERENCE_JIT_RECENT_CALL_H_
