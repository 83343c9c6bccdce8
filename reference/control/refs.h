// Refs: arrays that can be changed in place, under any transform.

#ifndef REFERENCE_CONTROL_REFS_H_
#define REFERENCE_CONTROL_REFS_H_

#include <vector>

#include "reference/numpy/indexing.h"
#include "reference/tree/function.h"

namespace tracespec {

// A ref is an Array whose type is mutable. It takes part in no arithmetic.
Array new_ref(const Array& initial);
// A copy of its contents.
Array freeze(const Array& ref);

// ref[index]
// `sizes` with its -1 worked out, for a view of `contents` in another shape.
Shape ShapeOfView(const Type& contents, Shape sizes);

Array ref_get(const Array& ref, const Index& index = {});
// ref[index] = value. The value must have exactly the shape of that part.
void ref_set(const Array& ref, const Index& index, const Array& value);

// ref[index] += value, where a position that is named twice gets both.
void ref_add(const Array& ref, const Index& index, const Array& value);

// Throws unless `ref` is a ref's type.
const Type& ContentsOf(const Type& ref);

// The first two are leaves among the arguments of WithRefs. The others are the
// classes of the empty nodes that stand for gradients which are not returned.
enum class GradientMark : uint8_t {
  kGradValue,
  kDontWant,
  kGradRef,
  kDidntWant
};
Opaque MarkOf(GradientMark mark);

// A pullback from Vjp that adds gradients to refs. `sinks` has the structure of
// the primals. A leaf is a ref to add to, kDontWant, or anything else for a
// gradient that is to be returned.
Function WithRefs(const Function& pullback, std::vector<Tree> sinks);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_REFS_H_
