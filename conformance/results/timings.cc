#include "conformance/results/timings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "conformance/results/json_lines.h"
#include "conformance/results/statistics.h"
#include "conformance/runner/support/files.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using runner::Json;
using runner::JsonError;

constexpr std::string_view kStartOfTimedRun = "{\"context\":";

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

double MicrosecondsInUnit(const Json& row) {
  static const std::map<std::string, double> kUnits = {
      {"ns", 1e-3}, {"us", 1}, {"ms", 1e3}, {"s", 1e6}};
  const auto unit = kUnits.find(runner::StringField(row, "time_unit"));
  if (unit == kUnits.end())
    throw JsonError("a time_unit is none of ns, us, ms and s");
  return unit->second;
}

void AddRepetitions(const Json& row, Timing& timing) {
  const Json itself = Json::array({row});
  for (const Json& sample :
       row.contains("samples") ? runner::ListField(row, "samples") : itself) {
    timing.microseconds.push_back(runner::PositiveField(sample, "real_time") *
                                  MicrosecondsInUnit(row));
    if (sample.contains("calibrated"))
      timing.calibrated.push_back(runner::PositiveField(sample, "calibrated"));
  }
  if (timing.microseconds.empty()) throw JsonError("a row has no samples");
}

Json MedianRow(const std::vector<Json>& repetitions) {
  Json row = repetitions[0];
  for (const auto& [field, value] : row.items()) {
    if (!value.is_number_float()) continue;
    std::vector<double> values;
    values.reserve(repetitions.size());
    for (const Json& each : repetitions) values.push_back(each.at(field));
    value = Median(values);
  }
  row["repetitions"] = 1;
  row["repetition_index"] = 0;
  for (const Json& each : repetitions) {
    row["samples"].push_back({{"real_time", each.at("real_time")},
                              {"calibrated", each.at("calibrated")}});
  }
  return row;
}

TimedRun RunFromJson(const Json& json) {
  const Json& context = runner::Field(json, "context");
  if (const std::string format =
          TextOr(context, "tracespec_format", kTimingsFormat);
      format != kTimingsFormat)
    throw JsonError(
        Format("it has format {}, and this tracespec reads format {}", format,
               kTimingsFormat));
  const std::string who = TextOr(context, "implementation", "");
  TimedRun run = {
      TextOr(context, "date", ""), TextOr(context, "commit", "unknown"),
      Format("{} ({}, {} cores, backend {}{})",
             TextOr(context, "host_name", "unknown host"),
             TextOr(context, "processor", "unknown processor"),
             TextOr(context, "num_cpus", "?"),
             TextOr(context, "backend", "cpu"), who.empty() ? "" : ", " + who)};
  if (!who.empty())
    run.implementation = who + " " + TextOr(context, "version", "");
  std::map<std::pair<std::string, std::string>, std::vector<double>> counters;
  for (const Json& row : runner::ListField(json, "benchmarks")) {
    if (!IsRepetition(row)) continue;
    const std::string name = runner::StringField(row, "name");
    AddRepetitions(row, run.timings[name]);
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
  constexpr std::string_view kKind = "the results of `tracespec bench`";
  const std::string json = WithoutNans(text);
  History history;
  const auto add = [&](const Json& run) {
    history.runs.push_back(RunFromJson(run));
  };
  try {
    if (!CanExtend(json) || Json::accept(json)) {
      add(runner::ParseJson(json));
    } else {
      ReadJsonLines({json, path, kStartOfTimedRun, kKind}, add,
                    history.warnings);
    }
    if (history.runs.empty()) throw JsonError("it has no whole run");
  } catch (const JsonError& error) {
    throw runner::InputError(
        Format("{}: unusable as {}: {}", path, kKind, error.what()));
  }
  return history;
}

bool CanExtend(std::string_view text) {
  return StartsAsJsonLines(text, kStartOfTimedRun);
}

Json WithOneRowEach(const Json& run) {
  std::vector<std::string> names;
  std::map<std::string, std::vector<Json>> repetitions;
  for (const Json& row : run["benchmarks"]) {
    if (!IsRepetition(row)) continue;
    const std::string name = runner::StringField(row, "name");
    if (!repetitions.contains(name)) names.push_back(name);
    repetitions[name].push_back(row);
  }
  Json rows = Json::array();
  for (const std::string& name : names)
    rows.push_back(MedianRow(repetitions[name]));
  return {{"context", run["context"]}, {"benchmarks", std::move(rows)}};
}

Json ParseBenchmarkJson(std::string_view text) {
  return runner::ParseJson(WithoutNans(text));
}

}  // namespace tracespec::results
