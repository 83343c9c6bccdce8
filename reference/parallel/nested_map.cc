// A shard_map inside another. Its devices are running already, and those along
// its axes all hold the whole of each operand. So each cuts out its own block,
// runs the body on that, and gathers the results.

#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/parallel/exchanges.h"
#include "reference/parallel/shard_map_class.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

Array Relabelled(const Type& type, const Array& x) {
  return lax::WithSharding(WithWeaknessOf(type, x), type.sharding());
}

Array OwnBlock(const Array& whole, const PartitionSpec& spec,
               const Type& block) {
  Arrays starts;
  for (const AxisNames& names : Padded(spec, whole.ndim()))
    starts.push_back(lax::axis_index(names) * block.shape()[starts.size()]);
  return Relabelled(
      block, lax::dynamic_slice(lax::Unsplit(whole), starts, block.shape()));
}

// Along the `copies` axes, the first device's block stands for all.
Array JoinedBlocks(const Array& block, const PartitionSpec& spec,
                   const AxisNames& copies, const Type& whole) {
  Array joined = lax::Unsplit(block);
  if (!copies.empty())
    joined = at(lax::all_gather(joined, copies), {int64_t{0}}).get();
  for (int64_t axis = 0; axis < std::ssize(spec); ++axis) {
    if (!spec[axis].empty())
      joined = lax::all_gather(joined, spec[axis], axis, /*tiled=*/true);
  }
  return Relabelled(whole, joined);
}

}  // namespace

Arrays ShardMapPrimitive::RunInOuterMap(ArraySpan operands) const {
  return Inside(map_, [&] {
    const Types inputs = program().input_types(), results = ResultTypes();
    Arrays values(operands);
    for (size_t i = 0; i < values.size(); ++i) {
      if (const PartitionSpec* spec = UnboxSpec(in_specs_[i]))
        values[i] = OwnBlock(values[i], *spec, inputs[i]);
    }
    values = EvalProgram(program(), values);
    for (size_t i = 0; i < values.size(); ++i) {
      if (const PartitionSpec* spec = UnboxSpec(out_specs_[i]))
        values[i] =
            JoinedBlocks(values[i], *spec,
                         UncheckedCopies(out_specs_[i], values[i]), results[i]);
    }
    return values;
  });
}

}  // namespace tracespec
