// Holds one outcome against its golden.

#ifndef CONFORMANCE_RUNNER_GRADING_GRADE_H_
#define CONFORMANCE_RUNNER_GRADING_GRADE_H_

#include <optional>
#include <string>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/verdict.h"

namespace tracespec::runner {

// How the case has changed since `golden` was recorded, if that shows.
std::optional<std::string> WhyStale(const Case& test, const Golden& golden);

// `golden` must not be stale. Twins and snapshots are the Checker's business.
Verdict Grade(const Case& test, const Golden& golden, const Outcome& outcome,
              const Identity& who, Criteria criteria = {});

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_GRADE_H_
