#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "tools/dashboard/data.h"

namespace tracespec::dashboard {

runner::Json HistoryData(const Inputs& inputs) {
  using runner::Json;
  // A broken adapter fails thousands of cases, of which a few say enough.
  constexpr size_t kMostListed = 200;
  Json runs = Json::array();
  std::set<std::string> started;
  for (const results::CheckedRun& run : inputs.checked_runs) {
    Json json = {{"series", run.series}, {"title", run.title}};
    WriteProvenance(run.provenance, json);
    for (const auto& [status, count] : run.counts)
      json["counts"][NameOf(status)] = count;
    if (!started.insert(run.series).second) {
      for (const auto& [status, ids] : run.changed) {
        json["changed"][NameOf(status)] = {
            {"count", ids.size()},
            {"ids",
             std::vector(ids.begin(),
                         ids.begin() + std::min(ids.size(), kMostListed))}};
      }
    }
    runs.push_back(std::move(json));
  }
  return {{"checks", std::move(runs)}};
}

}  // namespace tracespec::dashboard
