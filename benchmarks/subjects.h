// What is timed: each transform on a chain of operations. The arrays are tiny,
// so the time is the machinery's.

#ifndef BENCHMARKS_SUBJECTS_H_
#define BENCHMARKS_SUBJECTS_H_

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "reference/tracespec.h"

namespace tracespec::benchmarks {

using ArrayFunction = std::function<Array(Array)>;

struct Subject {
  Array input;
  int64_t operations;
  // Only a cached call keeps anything from one call to the next.
  ArrayFunction transformed;
  ArrayFunction untransformed;

  // Of `transformed` when it is traced, with those of inner programs.
  int64_t CountEquations() const;
};

struct Family {
  std::string_view name;
  Subject (*make)(int64_t size);
  std::vector<int64_t> sizes;
};

// One for each transform, on 100 operations over 8 floats.
const std::vector<Family>& OverheadFamilies();
// Their size is a number of scalar operations, of leaves or of nested
// transforms.
const std::vector<Family>& ScalingFamilies();

// x = sin(x) * x, again and again, and then the sum.
Array Chain(Array x, int64_t operations);
// Near the chain's fixed point at pi / 2, so that no value becomes subnormal.
Array ChainInput();

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_SUBJECTS_H_
