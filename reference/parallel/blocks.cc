#include "reference/parallel/blocks.h"

#include <algorithm>
#include <mutex>
#include <ranges>

#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

using Cuts = std::vector<std::pair<int64_t, int64_t>>;

Array Part(const Array& x, int64_t axis, int64_t index, int64_t parts) {
  Shape shape = x.shape();
  shape[axis] /= parts;
  if (NumElements(Pick(shape, AxisRange(0, axis))) != 1)
    return lax::slice_in_dim(x, index * shape[axis], (index + 1) * shape[axis],
                             axis);
  const Buffer& memory = *x.buffer();
  return Array(MakeRc<Buffer>(x.type().WithShape(shape), memory,
                              index * (memory.num_bytes() / parts)));
}

Arrays CutUp(const Array& whole, const Cuts& cuts) {
  Arrays blocks = {whole};
  for (const auto& [axis, parts] : cuts) {
    Arrays smaller;
    for (const Array& block : blocks) {
      for (int64_t i = 0; i < parts; ++i)
        smaller.push_back(Part(block, axis, i, parts));
    }
    blocks = std::move(smaller);
  }
  return blocks;
}

Array PutTogether(Arrays blocks, const Cuts& cuts) {
  for (const auto& [axis, parts] : std::views::reverse(cuts)) {
    Arrays larger;
    for (size_t i = 0; i < blocks.size(); i += parts)
      larger.push_back(
          lax::concatenate(ArraySpan(blocks).subspan(i, parts), axis));
    blocks = std::move(larger);
  }
  return blocks[0];
}

// An array that is held as its blocks until it is needed whole.
class SplitArray final : public PlacedArray {
 public:
  SplitArray(const Type& type, Mesh mesh, std::optional<PartitionSpec> spec,
             Cuts cuts, Arrays blocks, ArraySpan differing)
      : PlacedArray(type, mesh, std::move(spec)),
        cuts_(std::move(cuts)),
        blocks_(std::move(blocks)),
        differing_(differing) {}

  // Each device's, if those that should be copies may not be. Otherwise none.
  const Arrays& differing() const { return differing_; }

  const Array& whole() const override {
    const std::scoped_lock lock(mutex_);
    if (whole_.is_null()) {
      const TraceScope at_once(EvalTrace());
      whole_ = Retyped(PutTogether(blocks_, cuts_), type());
      blocks_ = {};
    }
    return whole_;
  }

  // None if it is not held in those.
  Arrays BlocksFor(const Cuts& cuts) const {
    const std::scoped_lock lock(mutex_);
    return cuts == cuts_ ? blocks_ : Arrays();
  }

 private:
  Cuts cuts_;
  mutable std::mutex mutex_;
  mutable Arrays blocks_;
  mutable Array whole_;
  Arrays differing_;
};

}  // namespace

Blocks::Blocks(Mesh mesh, const PartitionSpec& spec) : mesh_(mesh) {
  for (size_t axis = 0; axis < spec.size(); ++axis) {
    const int64_t parts = mesh.SizeOf(spec[axis]);
    if (parts > 1) cuts_.emplace_back(axis, parts);
  }
  for (int64_t device = 0; device < mesh.size(); ++device)
    block_of_device_.push_back(mesh.Position(device, AxesIn(spec)));
}

Arrays Blocks::Cut(const Array& whole) const {
  const auto* split = dynamic_cast<const SplitArray*>(whole.placed());
  Arrays distinct = split ? split->BlocksFor(cuts_) : Arrays();
  if (distinct.empty()) distinct = CutUp(OnHost(whole), cuts_);
  Arrays blocks;
  for (const int64_t block : block_of_device_)
    blocks.push_back(distinct[block]);
  return blocks;
}

Array Blocks::Join(const Type& whole, ArraySpan blocks,
                   std::optional<PartitionSpec> spec, bool may_differ) const {
  Arrays distinct(block_of_device_.back() + 1);
  for (size_t device = blocks.size(); device-- > 0;)
    distinct[block_of_device_[device]] = blocks[device];
  const ArraySpan differing =
      may_differ && distinct.size() < blocks.size() ? blocks : ArraySpan();
  return Array(MakeRc<SplitArray>(whole, mesh_, std::move(spec), cuts_,
                                  std::move(distinct), differing));
}

Arrays Blocks::Held(const Array& whole) const {
  const auto* split = dynamic_cast<const SplitArray*>(whole.placed());
  return split && !split->differing().empty() ? split->differing() : Cut(whole);
}

}  // namespace tracespec
