// A jitted function mostly gets the same types of array as it did last time.
// Such a call needs no flattening, and no search of the cache.

#ifndef REFERENCE_TRANSFORMS_RECENT_CALL_H_
#define REFERENCE_TRANSFORMS_RECENT_CALL_H_

#include <mutex>

#include "reference/core/config.h"
#include "reference/transforms/trace_cache.h"

namespace tracespec {

class RecentCall {
 public:
  // Keeps it only if nothing but its arguments' types and the flags chose
  // `staged`.
  void Remember(const FlatCall& call, Rc<const StagedFunction> staged);
  // Null unless the call is like the one that was kept.
  Rc<const StagedFunction> Find(ArraySpan arguments) const;

  void VisitChildren(ChildVisitor& visit) const { visit(staged_); }

 private:
  mutable std::mutex mutex_;
  Types types_;
  Config config_;
  Rc<const StagedFunction> staged_;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_RECENT_CALL_H_
