#include "conformance/runner/verdict.h"

#include <array>

namespace tracespec::runner {

std::string_view NameOf(Status status) {
  constexpr std::array kNames = {"passed", "failed", "skipped"};
  return kNames.at(static_cast<size_t>(status));
}

std::string_view NameOf(Step step) {
  constexpr std::array kNames = {"none", "rejects", "class", "names"};
  return kNames.at(static_cast<size_t>(step));
}

Summary Summarize(const std::vector<CaseResult>& results) {
  Summary summary;
  for (const CaseResult& result : results) {
    summary.passed += result.verdict.status == Status::kPassed;
    summary.failed += result.verdict.status == Status::kFailed;
    summary.skipped += result.verdict.status == Status::kSkipped;
  }
  return summary;
}

}  // namespace tracespec::runner
