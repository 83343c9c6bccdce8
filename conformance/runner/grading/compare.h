// Decides whether two results are the same.

#ifndef CONFORMANCE_RUNNER_GRADING_COMPARE_H_
#define CONFORMANCE_RUNNER_GRADING_COMPARE_H_

#include <optional>
#include <string>

#include "conformance/runner/corpus/level.h"
#include "conformance/runner/support/value_tree.h"

namespace tracespec::runner {

// Why a case did not pass. `expected` and `actual` may be empty.
struct Difference {
  std::string reason;
  std::string expected;
  std::string actual;
};

// Structures, types and integers must be equal, and other numbers within their
// dtype's tolerance. NaN equals NaN. At the level `semantics`, any container
// stands for any other, and any dtype for another of its kind. A wrong number
// anywhere comes before any difference of types.
std::optional<Difference> FirstDifference(const ValueTree& expected,
                                          const ValueTree& actual,
                                          Criteria criteria = {});

// The first leaf that is not zero, but for which zeros would pass, or
// std::nullopt if there is none.
std::optional<Difference> FirstTinyLeaf(const ValueTree& value);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_COMPARE_H_
