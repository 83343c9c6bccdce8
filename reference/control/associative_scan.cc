#include "reference/control/associative_scan.h"

#include <functional>

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

using Combine = std::function<Arrays(ArraySpan, ArraySpan)>;

// `count` elements of each array: every `step`th, from `first` on.
Arrays Pick(ArraySpan arrays, int64_t axis, int64_t first, int64_t count,
            int64_t step = 2) {
  Index index(axis, Slice());
  index.emplace_back(Slice{first, first + count * step, step});
  Arrays picked;
  for (const Array& x : arrays) picked.push_back(at(x, index).get());
  return picked;
}

// `even` has as many elements as `odd`, or one more.
Array Interleaved(const Array& even, const Array& odd, int64_t axis) {
  Shape shape = odd.shape();
  const int64_t pairs = shape[axis];
  shape[axis] *= 2;
  Array paired = reshape(
      stack({lax::slice_in_dim(even, 0, pairs, axis), odd}, axis + 1), shape);
  if (even.shape()[axis] == pairs) return paired;
  return lax::concatenate(
      {paired, lax::slice_in_dim(even, pairs, pairs + 1, axis)}, axis);
}

// The totals of neighbouring pairs give those that end at an odd place, and one
// more element gives each of the others.
Arrays Totals(const Combine& combine, ArraySpan xs, int64_t axis) {
  const int64_t length = xs[0].shape()[axis], pairs = length / 2,
                others = (length - 1) / 2;
  if (length < 2) return Arrays(xs);
  const Arrays odd =
      Totals(combine,
             combine(Pick(xs, axis, 0, pairs), Pick(xs, axis, 1, pairs)), axis);
  const Arrays first = Pick(xs, axis, 0, 1),
               even = combine(Pick(odd, axis, 0, others, 1),
                              Pick(xs, axis, 2, others));
  Arrays totals;
  for (size_t i = 0; i < xs.size(); ++i)
    totals.push_back(
        Interleaved(lax::concatenate({first[i], even[i]}, axis), odd[i], axis));
  return totals;
}

Arrays InDirection(const Combine& combine, ArraySpan xs, int64_t axis,
                   bool reverse) {
  const auto turned = [&](Arrays arrays) {
    for (Array& x : arrays) x = reverse ? lax::rev(x, {axis}) : x;
    return arrays;
  };
  return turned(Totals(combine, turned(Arrays(xs)), axis));
}

Array Running(Array (*f)(const Array&, const Array&), const Array& x,
              int64_t axis, bool reverse) {
  if (x.dtype() == DType::kBool)
    throw TypeError(Format("a running extreme needs numbers, but was given {}",
                           x.type().ToString()));
  if (axis < 0)
    Reject(Rule::kCumulativeNegativeAxis, Format("the axis is {}", axis));
  return InDirection(
      [&](ArraySpan a, ArraySpan b) { return Arrays{f(a[0], b[0])}; }, {x},
      NormalizeAxis(axis, x.ndim()), reverse)[0];
}

}  // namespace

Tree AssociativeScan(const Function& combine, const Tree& elements,
                     bool reverse, int64_t axis) {
  RequireCallable("associative_scan", combine, Rule::kLoopBodyNotCallable);
  const TreeDef structure(elements);
  const Arrays xs = ArraysOf(elements);
  if (xs.empty()) throw IndexError("associative_scan needs at least one array");
  axis = NormalizeAxis(axis, xs[0].ndim());
  for (size_t i = 0; i < xs.size(); ++i) {
    if (xs[i].ndim() > axis && xs[i].shape()[axis] == xs[0].shape()[axis])
      continue;
    Reject(Rule::kAssociativeScanLengthsDiffer,
           Format("along axis {}, elems{} is {} but elems{} is {}", axis,
                  PathToLeaf(elements, 0), xs[0].type().ToString(),
                  PathToLeaf(elements, i), xs[i].type().ToString()));
  }
  const auto flat = [&](ArraySpan earlier, ArraySpan later) {
    const Tree result =
        combine({{structure.Unflatten(earlier), structure.Unflatten(later)}});
    if (result.num_leaves() != xs.size())
      throw ValueError(Format("{} must be like the elements, {}, but is {}",
                              combine.DescribeResult(), structure.ToString(),
                              result.ToString()));
    return FlatResult(combine, result).leaves;
  };
  return structure.Unflatten(InDirection(flat, xs, axis, reverse));
}

Array lax::cummax(const Array& x, int64_t axis, bool reverse) {
  return Running(lax::max, x, axis, reverse);
}

Array lax::cummin(const Array& x, int64_t axis, bool reverse) {
  return Running(lax::min, x, axis, reverse);
}

}  // namespace tracespec
