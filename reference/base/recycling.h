// Small counted objects come and go with every operation, so each thread keeps
// some freed ones for the next.

#ifndef REFERENCE_BASE_RECYCLING_H_
#define REFERENCE_BASE_RECYCLING_H_

namespace tracespec::internal {

// While it lives, every object that this thread makes comes from the heap, and
// goes back to it. That is for counting them.
class RecyclingPause {
 public:
  RecyclingPause();
  RecyclingPause(const RecyclingPause&) = delete;
  RecyclingPause& operator=(const RecyclingPause&) = delete;
  ~RecyclingPause();
};

}  // namespace tracespec::internal

#endif  // REFERENCE_BASE_RECYCLING_H_
