// Results as text for people.

#ifndef CONFORMANCE_RUNNER_GRADING_REPORT_H_
#define CONFORMANCE_RUNNER_GRADING_REPORT_H_

#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/grading/verdict.h"

namespace tracespec::runner {

// The reason, the case's source line, expected against actual, and the command
// that reruns the case alone, which is `command` and the case's id.
std::string DescribeFailure(const Corpus& corpus, const CaseResult& result,
                            std::string_view command);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_REPORT_H_
