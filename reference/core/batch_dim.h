// Where a value holds a batch.

#ifndef REFERENCE_CORE_BATCH_DIM_H_
#define REFERENCE_CORE_BATCH_DIM_H_

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

#include "reference/base/small_vector.h"
#include "reference/core/opaque.h"

namespace tracespec {

inline constexpr int64_t kUnbatched = -1;

// An axis, or kUnbatched. A composite type has no axes, so there it is a spec:
// an object that only the type understands.
class BatchDim {
 public:
  BatchDim(int64_t axis = 0) : axis_(axis) {}
  explicit BatchDim(Opaque spec) : spec_(std::move(spec)) {}

  // Whether the value is the same for every element: see repeated_batch.h.
  bool is_repeated() const { return is_repeated_; }
  BatchDim WithRepeated(bool is_repeated) const {
    BatchDim dim = *this;
    dim.is_repeated_ = is_repeated && !spec_ && axis_ != kUnbatched;
    return dim;
  }

  // Empty unless it is a spec.
  const Opaque& spec() const { return spec_; }
  // The axis. Throws if it is a spec.
  operator int64_t() const {
    if (spec_) FailNotAnAxis();
    return axis_;
  }

  bool operator==(const BatchDim& other) const {
    return axis_ == other.axis_ && spec_ == other.spec_;
  }
  bool operator==(std::integral auto axis) const {
    return !spec_ && axis_ == axis;
  }
  std::string ToString() const;

 private:
  [[noreturn]] void FailNotAnAxis() const;

  int64_t axis_ = 0;
  Opaque spec_;
  bool is_repeated_ = false;
};

using BatchDims = SmallVector<BatchDim, 4>;

}  // namespace tracespec

#endif  // REFERENCE_CORE_BATCH_DIM_H_
