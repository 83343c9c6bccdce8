#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "conformance/results/statistics.h"
#include "conformance/results/timing_changes.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {
namespace {

using results::Shift;
using results::TimedRun;
using runner::Json;

// A run's own file and its line in the history may both be given.
bool IsSameRun(const TimedRun& one, const TimedRun& other) {
  return one.date == other.date && one.machine == other.machine &&
         std::ranges::equal(
             one.timings, other.timings, [](const auto& a, const auto& b) {
               return a.first == b.first &&
                      a.second.microseconds == b.second.microseconds;
             });
}

std::vector<const TimedRun*> OldestFirst(const std::vector<TimedRun>& runs) {
  std::vector<const TimedRun*> distinct;
  for (const TimedRun& run : runs) {
    if (!run.timings.empty() &&
        std::ranges::none_of(distinct, [&](const TimedRun* known) {
          return IsSameRun(*known, run);
        }))
      distinct.push_back(&run);
  }
  std::ranges::stable_sort(distinct, {}, &TimedRun::date);
  return distinct;
}

Json ToJson(const Shift& shift) {
  constexpr std::array kNames = {"same", "slower", "faster",
                                 "too_few_repetitions"};
  return {{"kind", kNames.at(static_cast<size_t>(shift.kind))},
          {"ratio", shift.ratio},
          {"p_value", shift.p_value},
          {"risen_count", shift.risen_count}};
}

}  // namespace

Json BenchmarkData(const Inputs& inputs) {
  Json runs = Json::array(), peers = Json::array();
  // By the machine and the benchmark, since a run may have timed only some.
  std::map<std::pair<std::string, std::string>, const results::Timing*> latest;
  for (const TimedRun* run : OldestFirst(inputs.runs)) {
    Json timings = Json::array();
    for (const auto& [name, timing] : run->timings) {
      Json json = {{"name", name},
                   {"median_us", results::Median(timing.microseconds)},
                   {"samples_us", timing.microseconds},
                   {"counters", timing.counters}};
      if (const results::Timing* before =
              std::exchange(latest[{run->machine, name}], &timing))
        json["shift"] = ToJson(ShiftBetween(*before, timing,
                                            results::kDefaultThresholdPercent,
                                            run->timings.size()));
      timings.push_back(std::move(json));
    }
    runs.push_back({{"date", run->date},
                    {"commit", run->commit},
                    {"machine", run->machine},
                    {"implementation", run->implementation},
                    {"timings", std::move(timings)}});
  }
  for (const PeerRow& row : inputs.peers) {
    peers.push_back({{"workload", row.workload},
                     {"name", row.name},
                     {"peer", row.peer},
                     {"reference_us", row.reference_us},
                     {"peer_us", row.peer_us},
                     {"ratio", row.ratio}});
  }
  return {{"runs", std::move(runs)}, {"peers", std::move(peers)}};
}

}  // namespace tracespec::dashboard
