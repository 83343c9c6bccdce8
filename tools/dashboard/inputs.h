// What the dashboard shows. All of it was measured by some command.

#ifndef TOOLS_DASHBOARD_INPUTS_H_
#define TOOLS_DASHBOARD_INPUTS_H_

#include <string>
#include <vector>

#include "conformance/results/results.h"
#include "conformance/results/status_history.h"
#include "conformance/results/timings.h"

namespace tracespec::dashboard {

// A row of `benchmarks/compare --json`.
struct PeerRow {
  std::string workload, name, peer;
  double reference_us, peer_us, ratio;
};

struct Inputs {
  std::vector<results::Results> implementations;
  std::vector<results::CheckedRun> checked_runs;
  std::vector<results::TimedRun> runs;
  std::vector<PeerRow> peers;
};

bool IsPeerRows(std::string_view text);
// Throws InputError, which names `path`.
std::vector<PeerRow> ParsePeerRows(std::string_view text,
                                   std::string_view path);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_INPUTS_H_
