#include "conformance/results/status_history.h"

#include <nlohmann/json.hpp>

#include "conformance/results/json_lines.h"
#include "conformance/runner/support/files.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using runner::Json;

constexpr int kHistoryFormat = 1;
constexpr std::string_view kStartOfCheckedRun = "{\"conformance_history\":";
constexpr Status kStatuses[] = {Status::kPassed, Status::kFailed,
                                Status::kSkipped};

CheckedRun CheckedRunFromJson(const Json& json) {
  if (const int format = runner::IntegerField(json, "conformance_history");
      format != kHistoryFormat)
    throw runner::JsonError(
        Format("it has format {}, and this tracespec reads format {}", format,
               kHistoryFormat));
  CheckedRun run = {runner::StringField(json, "series"),
                    runner::StringField(json, "title"), ReadProvenance(json)};
  for (const Status status : kStatuses) {
    const std::string name(NameOf(status));
    run.counts[status] =
        runner::IntegerField(runner::Field(json, "counts"), name.c_str());
    run.changed[status] =
        runner::StringsField(runner::Field(json, "changed"), name.c_str());
  }
  return run;
}

}  // namespace

std::string SeriesOf(const Results& results) {
  const runner::Identity& who = results.implementation;
  // A release of JAX brings its own edition, and is still the same series.
  return Format("{}{}, level {}{}", who.name,
                who.platform.empty() ? "" : " on " + who.platform,
                NameOf(results.criteria.level),
                results.edition == who.own_edition().name
                    ? ""
                    : ", edition " + results.edition);
}

bool IsStatusHistory(std::string_view text) {
  return StartsAsJsonLines(text, kStartOfCheckedRun);
}

std::vector<CheckedRun> ParseStatusHistory(std::string_view text,
                                           std::string_view path,
                                           std::vector<std::string>& warnings) {
  std::vector<CheckedRun> runs;
  ReadJsonLines(
      {text, path, kStartOfCheckedRun, "a history of `tracespec check`"},
      [&](const Json& line) { runs.push_back(CheckedRunFromJson(line)); },
      warnings);
  return runs;
}

std::string StatusHistoryLine(const std::vector<CheckedRun>& earlier,
                              const Results& results) {
  const std::string series = SeriesOf(results);
  std::map<std::string_view, Status> known;
  for (const CheckedRun& run : earlier) {
    if (run.series != series) continue;
    for (const auto& [status, ids] : run.changed) {
      for (const std::string& id : ids) known[id] = status;
    }
  }
  Json line = {{"conformance_history", kHistoryFormat},
               {"series", series},
               {"title", results.title()},
               {"edition", results.edition}};
  WriteProvenance(results.provenance, line);
  for (const Status status : kStatuses) {
    int count = 0;
    Json changed = Json::array();
    for (const Entry& entry : results.cases) {
      if (entry.status() != status) continue;
      ++count;
      const auto was = known.find(entry.id);
      if (was == known.end() || was->second != status)
        changed.push_back(entry.id);
    }
    line["counts"][NameOf(status)] = count;
    line["changed"][NameOf(status)] = std::move(changed);
  }
  return runner::DumpLine(line) + "\n";
}

}  // namespace tracespec::results
