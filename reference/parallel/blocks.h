// Cutting a concrete array into the blocks that a mesh's devices hold, and the
// way back.

#ifndef REFERENCE_PARALLEL_BLOCKS_H_
#define REFERENCE_PARALLEL_BLOCKS_H_

#include <optional>
#include <utility>
#include <vector>

#include "reference/core/array.h"

namespace tracespec {

// One way of splitting arrays over a mesh.
class Blocks {
 public:
  Blocks(Mesh mesh, const PartitionSpec& spec);

  // A block for each device. An array that Join made of the same cuts gives up
  // its own, and a block that is one stretch of memory is a view. So for those,
  // nothing is copied.
  Arrays Cut(const Array& whole) const;

  // Takes a block for each device, and leaves them where they are: the result
  // is put together only if something needs all of it. Along a mesh axis that
  // the spec leaves out, the first device's block stands for all.
  // `spec` is how the result is said to be split, if that is known. If the
  // other devices' blocks `may_differ`, they are kept for Held.
  Array Join(const Type& whole, ArraySpan blocks,
             std::optional<PartitionSpec> spec, bool may_differ = false) const;
  // As Cut, but each device shows the very block that it gave to Join.
  Arrays Held(const Array& whole) const;

 private:
  Mesh mesh_;
  // An axis of the array and a number of parts, outermost first.
  std::vector<std::pair<int64_t, int64_t>> cuts_;
  Axes block_of_device_;
};

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_BLOCKS_H_
