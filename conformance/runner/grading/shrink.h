// Reduces a case for as long as an implementation still differs from the
// reference on it.

#ifndef CONFORMANCE_RUNNER_GRADING_SHRINK_H_
#define CONFORMANCE_RUNNER_GRADING_SHRINK_H_

#include <memory>
#include <string>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/corpus/level.h"

namespace tracespec::runner {

struct Shrunk {
  std::unique_ptr<CaseFile> file;  // It has one case.
  Outcome expected;                // The reference's.
  Outcome actual;
};

// `file` is null if the two agree on `test`. The kind of difference stays the
// same: a wrong number never shrinks to a wrong dtype.
Shrunk ShrinkCase(const Case& test, Implementation& reference,
                  Implementation& other, double tolerance_scale);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_SHRINK_H_
