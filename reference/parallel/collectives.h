// Operations along an axis that an enclosing shard_map, pmap or vmap has named.

#ifndef REFERENCE_PARALLEL_COLLECTIVES_H_
#define REFERENCE_PARALLEL_COLLECTIVES_H_

#include <cstdint>
#include <initializer_list>

#include "reference/core/sharding.h"
#include "reference/tree/tree.h"

namespace tracespec::lax {

// One axis, or several.
struct CollectiveAxes {
  CollectiveAxes(const char* name) : names{name} {}
  CollectiveAxes(std::initializer_list<AxisName> list) : names(list) {}
  CollectiveAxes(AxisNames list) : names(std::move(list)) {}

  std::string ToString() const;

  AxisNames names;
  // axis_index_groups. If there are any, a collective runs within each.
  std::vector<Axes> groups;
};

Array psum(const Array& x, const CollectiveAxes& axes);
Array pmean(const Array& x, const CollectiveAxes& axes);
Array pmax(const Array& x, const CollectiveAxes& axes);
Array pmin(const Array& x, const CollectiveAxes& axes);

// On each leaf. A host number stays one under psum and pmean, so psum of 1 is
// the axis's size, and can be used as a shape.
Tree psum(const Tree& x, const CollectiveAxes& axes);
Tree pmean(const Tree& x, const CollectiveAxes& axes);
Tree pmax(const Tree& x, const CollectiveAxes& axes);
Tree pmin(const Tree& x, const CollectiveAxes& axes);

// Inside shard_map: the same value, as one that may vary along `axes`. It is
// JAX's pcast with to='varying'.
Array pcast(const Array& x, const CollectiveAxes& axes);

Array axis_index(const CollectiveAxes& axes);
// With groups, the size of the first.
int64_t axis_size(const CollectiveAxes& axes);

}  // namespace tracespec::lax

#endif  // REFERENCE_PARALLEL_COLLECTIVES_H_
