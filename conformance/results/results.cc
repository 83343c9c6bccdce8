#include "conformance/results/results.h"

#include <array>
#include <functional>
#include <nlohmann/json.hpp>
#include <tuple>

#include "conformance/results/scores.h"
#include "conformance/runner/protocol/declaration.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/json.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using runner::Json;
using runner::JsonError;
using runner::Level;

constexpr int kFormat = 1;

// The fields that are text, and are left out when empty.
template <typename EntryType>
auto TextFields(EntryType& entry) {
  auto& verdict = entry.verdict;
  return std::array{std::pair{"quirk", &entry.quirk},
                    std::pair{"deviation", &entry.deviation},
                    std::pair{"reason", &verdict.why.reason},
                    std::pair{"expected", &verdict.why.expected},
                    std::pair{"actual", &verdict.why.actual},
                    std::pair{"error", &verdict.error},
                    std::pair{"value", &verdict.value}};
}

template <typename Enum>
Enum EnumField(const Json& json, const char* name, Enum last) {
  const std::string text = runner::StringField(json, name);
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (NameOf(static_cast<Enum>(i)) == text) return static_cast<Enum>(i);
  }
  throw JsonError(Format("there is no {} {:?}", name, text));
}

Entry EntryFromJson(const Json& json, Level level) {
  Entry entry{.id = runner::StringField(json, "id")};
  entry.verdict.level = level;
  entry.verdict.is_left_out = runner::BoolField(json, "left_out", false);
  entry.verdict.status = EnumField(json, "status", Status::kSkipped);
  if (json.contains("rule")) {
    entry.rule = runner::StringField(json, "rule");
    entry.kind = runner::StringField(json, "kind");
    entry.verdict.step = EnumField(json, "step", Step::kNames);
    entry.lists_names = runner::BoolField(json, "lists_names", true);
  }
  if (json.contains("fixes")) entry.fixes = runner::StringsField(json, "fixes");
  for (const auto& [name, text] : TextFields(entry)) {
    if (json.contains(name)) *text = runner::StringField(json, name);
  }
  // The first release said this only in the reason.
  entry.verdict.is_unsupported = runner::BoolField(
      json, "unsupported",
      entry.status() == Status::kSkipped &&
          entry.verdict.why.reason.starts_with("unsupported: "));
  entry.verdict.repeats_jax = runner::BoolField(json, "repeats_jax", false);
  if (json.contains("levels")) {
    const Json& other = runner::Field(
        json["levels"], std::string(NameOf(OtherThan(level))).c_str());
    entry.at_other_level = {
        .status = EnumField(other, "status", Status::kSkipped),
        .why = {other.contains("reason") ? runner::StringField(other, "reason")
                                         : ""},
        .level = OtherThan(level)};
  }
  return entry;
}

Results ResultsFromJson(const Json& json) {
  if (const int format = runner::IntegerField(json, "format");
      format != kFormat) {
    throw JsonError(
        Format("they have format {}, and this tracespec reads format {}",
               format, kFormat));
  }
  const Json& who = runner::Field(json, "implementation");
  Results results{{.name = runner::StringField(who, "name"),
                   .version = who.contains("version")
                                  ? runner::StringField(who, "version")
                                  : "",
                   .features = runner::StringsField(who, "features")}};
  ReadDeclaration(who, results.implementation);
  if (json.contains("level"))
    results.criteria.level = EnumField(json, "level", Level::kSemantics);
  if (json.contains("edition"))
    results.edition = runner::StringField(json, "edition");
  if (json.contains("tolerance_scale"))
    results.criteria.tolerance_scale =
        runner::PositiveField(json, "tolerance_scale");
  for (const Json& entry : runner::ListField(json, "cases"))
    results.cases.push_back(EntryFromJson(entry, results.criteria.level));
  results.provenance = ReadProvenance(json);
  if (!json.contains("causes")) return results;
  for (const Json& cause : runner::ListField(json, "causes")) {
    results.causes.push_back({runner::StringField(cause, "kind"),
                              runner::StringField(cause, "title"),
                              runner::StringsField(cause, "common"),
                              runner::IntegerField(cause, "passing"),
                              runner::StringsField(cause, "cases")});
  }
  return results;
}

Json LevelsOf(const Entry& entry) {
  Json levels = Json::object();
  for (const Level level : runner::kLevels) {
    const runner::Verdict& verdict = entry.At(level);
    Json& json = levels[NameOf(level)] =
        Json::object({{"status", NameOf(verdict.status)}});
    if (level != entry.verdict.level && !verdict.why.reason.empty())
      json["reason"] = verdict.why.reason;
  }
  return levels;
}

}  // namespace

Json ToJson(const Entry& entry) {
  Json json = {{"id", entry.id}, {"status", NameOf(entry.status())}};
  if (!entry.rule.empty()) {
    json["rule"] = entry.rule;
    json["kind"] = entry.kind;
    json["step"] = NameOf(entry.verdict.step);
    if (!entry.lists_names) json["lists_names"] = false;
  }
  if (!entry.fixes.empty()) json["fixes"] = entry.fixes;
  if (entry.verdict.is_unsupported) json["unsupported"] = true;
  if (entry.verdict.repeats_jax) json["repeats_jax"] = true;
  if (entry.verdict.is_left_out) json["left_out"] = true;
  if (entry.at_other_level) json["levels"] = LevelsOf(entry);
  for (const auto& [name, text] : TextFields(entry)) {
    if (!text->empty()) json[name] = *text;
  }
  return json;
}

Json ToJson(const Score& score) {
  return {{"passed", score.passed},
          {"failed", score.failed},
          {"skipped", score.skipped},
          {"unsupported", score.unsupported},
          {"values", {{"graded", score.values}, {"right", score.right_values}}},
          {"errors",
           {{"graded", score.errors},
            {"rejects", score.rejects},
            {"class", score.right_classes},
            {"names", score.right_names},
            {"with_names", score.with_names}}}};
}

Json ToJson(const Cause& cause) {
  return {{"kind", cause.kind},
          {"title", cause.title},
          {"common", cause.common},
          {"passing", cause.passing},
          {"cases", cause.cases}};
}

Entry EntryOf(const runner::CaseResult& result) {
  Entry entry{.id = result.id,
              .verdict = result.verdict,
              .at_other_level = result.at_other_level};
  const runner::Case* test = result.test;
  if (!test) return entry;
  if (test->rule) {
    entry.rule = test->rule->id;
    entry.kind = NameOf(test->rule->kind);
    entry.lists_names = !test->names.empty();
  }
  for (const RuleInfo* rule : test->fixes) entry.fixes.emplace_back(rule->id);
  entry.quirk = test->quirk;
  entry.deviation = test->deviation;
  return entry;
}

std::string Results::title() const {
  const auto& [name, version] =
      std::tie(implementation.name, implementation.version);
  return version.empty() ? name : Format("{} {}", name, version);
}

std::string Results::terms() const {
  std::vector<std::string> parts;
  if (edition != DefaultEdition().name) parts.push_back("edition " + edition);
  if (criteria.level != Level::kExact)
    parts.push_back(Format("level {}", NameOf(criteria.level)));
  if (criteria.tolerance_scale != 1)
    parts.push_back(Format("tolerances times {}", criteria.tolerance_scale));
  if (std::string declared = DescribeDeclaration(implementation);
      !declared.empty())
    parts.push_back(std::move(declared));
  return Join(parts, std::identity(), "; ");
}

std::string TitleWithTerms(const Results& results) {
  const std::string terms = results.terms();
  return terms.empty() ? results.title()
                       : Format("{} ({})", results.title(), terms);
}

std::string AsJson(const Results& results) {
  const runner::Identity& identity = results.implementation;
  Json who = Json::object({{"name", identity.name}});
  if (!identity.version.empty()) who["version"] = identity.version;
  who["features"] = identity.features;
  WriteDeclaration(identity, who);
  Json areas = Json::object(), cases = Json::array();
  for (const auto& [area, score] : ScoresByArea(results))
    areas[area] = ToJson(score);
  for (const Entry& entry : results.cases) cases.push_back(ToJson(entry));
  Json levels = Json::object(), causes = Json::array(), next = Json::array();
  for (const Level level : runner::kLevels)
    levels[NameOf(level)] = ToJson(TotalScore(results, level));
  for (const Cause& cause : results.causes) causes.push_back(ToJson(cause));
  for (const NextStep& step : results.next)
    next.push_back({{"names", step.names}, {"unlocks", step.unlocks}});
  Json json = {{"format", kFormat},
               {"level", NameOf(results.criteria.level)},
               {"tolerance_scale", results.criteria.tolerance_scale},
               {"edition", results.edition}};
  WriteProvenance(results.provenance, json);
  json["implementation"] = std::move(who);
  json["summary"] = ToJson(TotalScore(results));
  json["levels"] = std::move(levels);
  json["causes"] = std::move(causes);
  json["next"] = std::move(next);
  json["areas"] = std::move(areas);
  json["cases"] = std::move(cases);
  return runner::DumpReadable(json);
}

Results ParseResults(std::string_view text, std::string_view path) {
  try {
    return ResultsFromJson(runner::ParseJson(text));
  } catch (const JsonError& error) {
    throw runner::InputError(
        Format("{}: unusable as the results of `tracespec check --json`: {}",
               path, error.what()));
  }
}

}  // namespace tracespec::results
