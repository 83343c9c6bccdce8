#include "conformance/results/timings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "conformance/results/statistics.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using runner::Json;
using runner::JsonError;

// It may have been cut short.
bool StartsAsRun(std::string_view line) {
  constexpr std::string_view kStart = "{\"context\":";
  return line.starts_with(kStart.substr(0, line.size()));
}

std::string TextOr(const Json& object, const char* name,
                   const char* otherwise) {
  if (!object.contains(name)) return otherwise;
  return object[name].is_string() ? object[name].get<std::string>()
                                  : runner::DumpLine(object[name]);
}

bool IsRepetition(const Json& row) {
  return TextOr(row, "run_type", "iteration") == "iteration" &&
         !runner::BoolField(row, "error_occurred", false) &&
         !runner::BoolField(row, "skipped", false);
}

double Microseconds(const Json& row) {
  static const std::map<std::string, double> kUnits = {
      {"ns", 1e-3}, {"us", 1}, {"ms", 1e3}, {"s", 1e6}};
  const auto unit = kUnits.find(runner::StringField(row, "time_unit"));
  if (unit == kUnits.end())
    throw JsonError("a time_unit is none of ns, us, ms and s");
  return runner::PositiveField(row, "real_time") * unit->second;
}

TimedRun RunFromJson(const Json& json) {
  const Json& context = runner::Field(json, "context");
  if (const std::string format =
          TextOr(context, "tracespec_format", kTimingsFormat);
      format != kTimingsFormat)
    throw JsonError(
        Format("it has format {}, and this tracespec reads format {}", format,
               kTimingsFormat));
  TimedRun run = {TextOr(context, "date", ""),
                  TextOr(context, "commit", "unknown"),
                  Format("{} ({}, {} cores, backend {})",
                         TextOr(context, "host_name", "unknown host"),
                         TextOr(context, "processor", "unknown processor"),
                         TextOr(context, "num_cpus", "?"),
                         TextOr(context, "backend", "cpu"))};
  std::map<std::pair<std::string, std::string>, std::vector<double>> counters;
  for (const Json& row : runner::ListField(json, "benchmarks")) {
    if (!IsRepetition(row)) continue;
    const std::string name = runner::StringField(row, "name");
    run.timings[name].microseconds.push_back(Microseconds(row));
    for (const char* counter :
         {"allocations", "equations", "ns_per_op", "peak_bytes", "ratio"}) {
      if (row.contains(counter) && row[counter].is_number())
        counters[{name, counter}].push_back(row[counter]);
    }
  }
  for (const auto& [key, values] : counters)
    run.timings[key.first].counters[key.second] = Median(values);
  return run;
}

std::string WithoutNans(std::string_view text) {
  std::string json;
  for (size_t at; (at = text.find("NaN")) != text.npos;
       text.remove_prefix(at + 3)) {
    std::string_view before = text.substr(0, at);
    const bool is_number =
        before.ends_with("\": ") || before.ends_with("\": -");
    json += Format("{}{}", before, is_number ? "0" : "NaN");
  }
  return json += text;
}

}  // namespace

bool IsTimings(std::string_view text) {
  // In JSON, a quote inside a string is escaped, so these can only be keys.
  return text.find("\"context\":") != text.npos &&
         text.find("\"benchmarks\":") != text.npos;
}

History ParseHistory(std::string_view text, std::string_view path) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  const std::string json = WithoutNans(text);
  History history;
  std::string place(path);
  try {
    const std::vector<std::string_view> lines = runner::SplitLines(json);
    if (!CanExtend(json) || Json::accept(json))
      return {{RunFromJson(runner::ParseJson(json))}};
    for (size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].find_first_not_of(" \t") == std::string_view::npos) continue;
      place = Format("{}:{}", path, i + 1);
      if (StartsAsRun(lines[i]) && !Json::accept(lines[i])) {
        history.warnings.push_back(place +
                                   ": this run is incomplete, and is left out");
      } else {
        history.runs.push_back(RunFromJson(runner::ParseJson(lines[i])));
      }
    }
    if (history.runs.empty()) throw JsonError("it has no whole run");
  } catch (const JsonError& error) {
    throw runner::InputError(
        Format("{}: unusable as the results of `tracespec bench`: {}", place,
               error.what()));
  }
  return history;
}

bool CanExtend(std::string_view text) {
  // A run that is laid out over several lines starts with a lone brace.
  const std::vector<std::string_view> lines = runner::SplitLines(text);
  return lines.empty() || (lines[0].size() > 1 && StartsAsRun(lines[0]));
}

std::string HistoryLine(Json run) {
  Json rows = Json::array();
  for (Json& row : run["benchmarks"]) {
    if (IsRepetition(row)) rows.push_back(std::move(row));
  }
  return runner::DumpLine({{"context", std::move(run["context"])},
                           {"benchmarks", std::move(rows)}}) +
         "\n";
}

Json ParseBenchmarkJson(std::string_view text) {
  return runner::ParseJson(WithoutNans(text));
}

}  // namespace tracespec::results
