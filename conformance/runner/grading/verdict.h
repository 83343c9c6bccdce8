// How one case went.

#ifndef CONFORMANCE_RUNNER_GRADING_VERDICT_H_
#define CONFORMANCE_RUNNER_GRADING_VERDICT_H_

#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/level.h"
#include "conformance/runner/grading/compare.h"

namespace tracespec::runner {

enum class Status { kPassed, kFailed, kSkipped };

// How far an error got. Each step includes those before it.
enum class Step { kNone, kRejects, kClass, kNames };

std::string_view NameOf(Status status);
std::string_view NameOf(Step step);

struct Verdict {
  Status status = Status::kPassed;
  Difference why;  // Unless it passed.
  int line = 0;    // Of the case's file, to show with `why`; 0 for its `def`.
  Step step = Step::kNone;
  std::string error;            // "Class: message", if the case raised.
  std::string value;            // What it returned, if it did.
  bool is_unsupported = false;  // Why it was skipped.
  // It passed only as a release of JAX that does what the pinned one does, in a
  // deviation or under a strict rule.
  bool repeats_jax = false;
  Level level = Level::kExact;
  bool is_left_out = false;  // It was skipped as no matter for this level.
};

struct CaseResult {
  std::string id;
  const Case* test;  // Null for a golden or a snapshot whose case is gone.
  Verdict verdict;
  std::optional<Verdict> at_other_level;  // If that can differ.
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_VERDICT_H_
