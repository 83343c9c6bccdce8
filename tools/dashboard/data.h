// The JSON that the site's scripts read: see docs/dashboard.md.

#ifndef TOOLS_DASHBOARD_DATA_H_
#define TOOLS_DASHBOARD_DATA_H_

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/support/json.h"
#include "tools/dashboard/inputs.h"

namespace tracespec::dashboard {

// `implementations`, `cases` and `sources`.
runner::Json ConformanceData(const Inputs& inputs,
                             const runner::Corpus& corpus);
// `rules`, and `search`, which is their index.
runner::Json RuleData(const Inputs& inputs, const runner::Corpus& corpus);
// `runs`, oldest first, and `peers`.
runner::Json BenchmarkData(const Inputs& inputs);

// A name for each implementation. No two are the same.
std::vector<std::string> TitlesOf(const Inputs& inputs);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_DATA_H_
