// A gather from a ref and a scatter into one. Each means the same as array code
// on all of its contents, but costs only the blocks, also in reverse mode.

#ifndef REFERENCE_CONTROL_REF_BLOCKS_H_
#define REFERENCE_CONTROL_REF_BLOCKS_H_

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec {

// The contents are seen with their axes in `order`. If it `clips`, an index is
// first moved into range. Otherwise one that is outside is skipped, unless it
// is read with `clamp`, which moves it for the value but not for the gradient.
Array ReadBlocks(const Array& ref, const Axes& order, const Array& indices,
                 bool clips, bool clamp);
// `scatter` is kScatter or kScatterAdd. No block may be named twice.
void WriteBlocks(Opcode scatter, const Array& ref, const Axes& order,
                 const Array& indices, bool clips, const Array& blocks);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_REF_BLOCKS_H_
