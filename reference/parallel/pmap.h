// pmap: map a function over an axis, with each element on a device of its own.
//
// The law is that of vmap: pmap(f)(xs) is the stack of f(x) for each x in xs.
// The elements meet only in collectives, such as psum, which name the axis.
//
// The function is traced once, for one element, and every device runs that
// program. For x / psum(x, "i") on [1, 3]:
//
//              device 0   device 1
//   x          1          3
//   psum       4          4
//   divide     0.25       0.75
//
// It needs no interpreter. It is the shard_map primitive over a mesh of one
// axis, inside a jit, and other transforms use that primitive's rules.

#ifndef REFERENCE_PARALLEL_PMAP_H_
#define REFERENCE_PARALLEL_PMAP_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "reference/arguments/mapped_axes.h"
#include "reference/parallel/topology.h"

namespace tracespec {

struct PmapOptions {
  AxisName axis_name;  // For collectives.
  MappedAxes in_axes = 0;
  // For None, the first device's value is taken.
  MappedAxes out_axes = 0;
  // Arguments that the function sees as they are, and is traced again for.
  std::vector<int64_t> static_broadcasted_argnums;
  // The numbers of the devices to use. By default, all.
  std::optional<std::vector<int64_t>> devices;
  // If given, it must be the size of the mapped axes, over all processes.
  std::optional<int64_t> axis_size;
  // Arguments that the call may delete: see jit/donation.h.
  std::vector<int64_t> donate_argnums;
};

// Where there are several processes, each calls it on its own part of the
// arguments, and gets its own part of the results.
Function Pmap(Function f, PmapOptions options = {});

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_PMAP_H_
