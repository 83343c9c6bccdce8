// The dashboard as files.

#ifndef TOOLS_DASHBOARD_SITE_H_
#define TOOLS_DASHBOARD_SITE_H_

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/support/files.h"
#include "tools/dashboard/inputs.h"

namespace tracespec::dashboard {

// Those of the folder `site`, which are built in.
runner::Files StaticFiles();
// The same, with the data.
runner::Files Site(const Inputs& inputs, const runner::Corpus& corpus);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_SITE_H_
