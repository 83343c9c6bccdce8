// The JSON that the site's scripts read: see docs/dashboard.md.

#ifndef TOOLS_DASHBOARD_DATA_H_
#define TOOLS_DASHBOARD_DATA_H_

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/support/json.h"
#include "tools/dashboard/inputs.h"
#include "tools/dashboard/programs.h"

namespace tracespec::dashboard {

// `implementations`, `features`, `cases` and `sources`.
runner::Json ConformanceData(const Inputs& inputs, const runner::Corpus& corpus,
                             const Programs& programs);
// `checks`, the runs of the histories of conformance.
runner::Json HistoryData(const Inputs& inputs);
// `rules`, and `search`, which is their index.
runner::Json RuleData(const Inputs& inputs, const runner::Corpus& corpus);
// `runs`, oldest first, and `peers`.
runner::Json BenchmarkData(const Inputs& inputs);

// An expression for the JSON. A page on disk may load a script, but not fetch
// JSON. As a string, the data can't be taken for code.
std::string AsScript(const runner::Json& json);

// A name for each implementation. No two are the same.
std::vector<std::string> TitlesOf(const Inputs& inputs);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_DATA_H_
