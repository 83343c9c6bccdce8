// Gathering the values along some named axes, from all indices or from a group.

#ifndef REFERENCE_PARALLEL_GROUPS_H_
#define REFERENCE_PARALLEL_GROUPS_H_

#include <functional>

#include "reference/parallel/collectives.h"

namespace tracespec::lax {

// Throws unless the groups, if there are any, can be used.
void CheckGroups(const CollectiveAxes& axes);
bool RunsOverDevices(const CollectiveAxes& axes);
// Those along which types say what varies. Throws if an axis is not bound, or
// is one of a mesh and named twice.
AxisNames CheckedAxes(const CollectiveAxes& axes);
// `x`, as a value that varies along them.
Array Varying(const Array& x, const CollectiveAxes& axes);

// This index's row of `table`, which has one for each index, whatever the
// groups.
Array OwnRow(const Array& table, const CollectiveAxes& axes);
Array PositionInGroup(const CollectiveAxes& axes);

// The values of all indices, stacked.
Array GatherAll(const Array& x, const AxisNames& names,
                bool is_invariant = false);
// The values of this index's group, stacked. The groups must have one size.
Array GatherGroup(const Array& x, const CollectiveAxes& axes);
// The values of all indices, stacked, with `outside` for those of other groups.
Array GatherMasked(const Array& x, const CollectiveAxes& axes,
                   const Array& outside);

}  // namespace tracespec::lax

#endif  // REFERENCE_PARALLEL_GROUPS_H_
