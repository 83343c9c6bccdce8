// Works out what an index selects, in terms of the primitives.

#ifndef REFERENCE_NUMPY_SELECTION_H_
#define REFERENCE_NUMPY_SELECTION_H_

#include <optional>
#include <vector>

#include "reference/numpy/indexing.h"
#include "reference/operations/operation.h"

namespace tracespec {

// Integer positions along an axis, with the negative ones counted from its end.
Array CountedFromStart(const Array& positions, int64_t size);
// Those, moved to lie from 0 to `last`, in the default integer dtype.
Array ClippedPositions(const Array& positions, int64_t last);

class Selection {
 public:
  // Throws if the index does not suit the array.
  Selection(const Type& type, const Index& index);

  // The shape of x[index].
  const Shape& shape() const { return shape_; }
  // Whether it is all of the array, in order.
  bool is_everything() const { return indexed_axes_.empty(); }
  // Whether it has an integer or a scalar, and no other array, beside its
  // slices.
  bool IsAtOnePoint() const;
  // The same, with slices that skip nothing. JAX moves such a window into range
  // as a whole, so a gradient reaches the elements that were read.
  bool IsWindow() const;

  // The axes of the array that it does not simply take whole.
  const Axes& indexed_axes() const { return indexed_axes_; }

  // A ref is stricter than an array: an index that is known must be in range,
  // and a slice must run forwards.
  bool SuitsRef() const;

  // Reads it by slicing, which can be done if every position is a constant in
  // range.
  std::optional<Array> TrySlicing(const Array& x) const;

  // Otherwise the array, with its axes in this order, is gathered or scattered
  // at these indices, as blocks.
  Axes BlockOrder() const;
  Array BlockIndices(bool clip) const;
  // Whether each index is in range, stretched to the blocks' shape.
  Array InRange() const;
  Array FromBlocks(const Array& blocks) const;
  Array ToBlocks(const Array& selected) const;

 private:
  struct Range {
    int64_t start;
    int64_t step;
    int64_t count;
  };
  // What the index says about one axis of the array.
  using Choice = std::variant<int64_t, Range, Array>;

  static Range Resolve(const Slice& slice, int64_t size);
  bool AreConstantsInRange() const;
  void Arrange(const Index& items);
  Shape BlocksShape() const;

  bool has_known_scalar_past_end_ = false;
  Shape array_shape_;
  std::vector<Choice> choices_;
  Shape shape_;
  Shape points_shape_;  // What the integers and integer arrays broadcast to.
  Axes indexed_axes_;   // Those with points, then those with a partial range.
  Axes result_order_;   // For each axis of the result, its axis among the
                        // blocks'.
};

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_SELECTION_H_
