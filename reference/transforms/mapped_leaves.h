// The checks of vmap's arguments, and what it does about their sharding.

#ifndef REFERENCE_TRANSFORMS_MAPPED_LEAVES_H_
#define REFERENCE_TRANSFORMS_MAPPED_LEAVES_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "reference/core/primitive.h"
#include "reference/tree/function.h"

namespace tracespec {

// The mapped leaves of one call, and the size that they agree on.
class MappedLeaves {
 public:
  MappedLeaves(const Function& f, const Arguments& arguments,
               std::optional<int64_t> size)
      : f_(f), arguments_(arguments), size_(size) {}

  void Add(size_t position, size_t index, const Tree& leaf,
           const BatchDim& axis);
  void RequireDistinctRefs() const;
  // Throws if the types say that the batch is split over other axes.
  void RequireSplitOver(const AxisNames& spmd_axes) const;
  // For a leaf that is not mapped, once all the others have been added.
  void RequireNotSplitAlike(size_t position, size_t index,
                            const Tree& leaf) const;
  std::optional<int64_t> size() const { return size_; }
  bool is_split() const { return split_ && !split_->empty(); }

  Array WithSplitBatch(const Array& result, const BatchDim& dim) const;

  Batch batch;

 private:
  using Place = std::pair<size_t, size_t>;

  std::string Describe(Place place) const;
  Array WithWholeBatch(Place place, const Array& array, const BatchDim& dim);
  int64_t CheckedAxis(Place place, const Tree& leaf, int64_t axis);

  const Function& f_;
  const Arguments& arguments_;
  std::optional<int64_t> size_;
  std::optional<size_t> sized_by_;  // The leaf, unless the size was given.
  std::vector<Place> places_;
  std::optional<AxisNames> split_;  // Of the mapped axes, over `mesh_`.
  Mesh mesh_;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_MAPPED_LEAVES_H_
